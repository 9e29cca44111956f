#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for fopencookie
#include "server/log_stream.h"

#include <poll.h>
#include <stdlib.h>

typedef struct log_stream {
    FILE *out;
    int patience_ms;
    long dropped_lines;
} log_stream;

/* A pipe that polls as writable takes PIPE_BUF bytes at once, which is more than any line. */
static ssize_t pass_on(void *cookie, const char *line, size_t length)
{
    log_stream *self = cookie;
    struct pollfd room = {.fd = fileno(self->out), .events = POLLOUT};
    if (poll(&room, 1, self->dropped_lines > 0 ? 0 : self->patience_ms) <= 0) {
        self->dropped_lines++;
        return (ssize_t)length;
    }
    if (self->dropped_lines > 0)
        fprintf(self->out, "Lines dropped while the log was not being read: %ld\n",
                self->dropped_lines);
    self->dropped_lines = 0;
    fwrite(line, 1, length, self->out);
    fflush(self->out);
    return (ssize_t)length;
}

static int release(void *cookie)
{
    free(cookie);
    return 0;
}

FILE *log_stream_open(FILE *out, int patience_ms)
{
    log_stream *self = malloc(sizeof *self);
    if (!self)
        return NULL;
    *self = (log_stream){out, .patience_ms = patience_ms};
    FILE *stream =
        fopencookie(self, "w", (cookie_io_functions_t){.write = pass_on, .close = release});
    if (!stream)
        free(self);
    return stream;
}
