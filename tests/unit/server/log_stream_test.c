#include "server/log_stream.h"

#include <criterion/criterion.h>
#include <fcntl.h>
#include <unistd.h>

static void say(FILE *log, const char *line)
{
    fputs(line, log);
    fflush(log);
}

Test(log_stream, lines_that_nobody_reads_are_dropped_and_then_counted, .timeout = 60)
{
    enum { LINES = 100000 };
    static const char line[] = "a pipe holds far fewer of these\n";
    int ends[2];
    cr_assert(pipe(ends) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0);
    FILE *out = fdopen(ends[1], "w");
    FILE *log = log_stream_open(out, 10);
    for (int i = 0; i < LINES; i++)
        say(log, line);

    char heard[128] = "";
    int kept = 0;
    for (; read(ends[0], heard, strlen(line)) > 0; kept++)
        cr_assert(strcmp(heard, line) == 0);
    cr_assert_gt(kept, 0);

    say(log, "one\n");
    say(log, "two\n");
    char expected[sizeof heard];
    snprintf(expected, sizeof expected,
             "Lines dropped while the log was not being read: %d\none\ntwo\n", LINES - kept);
    cr_assert_eq(read(ends[0], heard, sizeof heard - 1), (ssize_t)strlen(expected));
    cr_expect_str_eq(heard, expected);
    fclose(log);
    fclose(out);
    close(ends[0]);
}
