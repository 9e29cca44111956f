#include "server/console.h"

#include <poll.h>
#include <unistd.h>

#include "server/command.h"

static void end_line(console *self, server *host)
{
    if (self->length > MAX_CONSOLE_LINE_BYTES) {
        server_log(host, "A command may be at most %d bytes.", MAX_CONSOLE_LINE_BYTES);
    } else {
        self->line[self->length] = '\0';
        const char *line = text_skip_blanks(self->line);
        if (*line)
            command_run(host, NULL, line + (*line == '/'));
    }
    self->length = 0;
}

void console_poll(console *self, int descriptor, server *host)
{
    struct pollfd input = {.fd = descriptor, .events = POLLIN};
    if (self->has_ended || poll(&input, 1, 0) <= 0)
        return;
    char typed[MAX_CONSOLE_LINE_BYTES];
    ssize_t count = read(descriptor, typed, sizeof typed);
    /* A server in the background cannot read its terminal, but may come to the front again. */
    self->has_ended = count == 0 || (count < 0 && !isatty(descriptor));
    for (ssize_t i = 0; i < count; i++) {
        if (typed[i] == '\n')
            end_line(self, host);
        else if (typed[i] != '\r' && self->length++ < MAX_CONSOLE_LINE_BYTES)
            self->line[self->length - 1] = typed[i];
    }
    if (self->has_ended)
        end_line(self, host);
}
