/* Commands typed on standard input. */
#pragma once

#include "server/server.h"

enum { MAX_CONSOLE_LINE_BYTES = 1024 };

/* Zero it to start. */
typedef struct console {
    char line[MAX_CONSOLE_LINE_BYTES + 1];
    size_t length; /* may pass the limit, and then the line is refused */
    bool has_ended;
} console;

/* Runs the lines that `descriptor` has ready, without waiting for more. */
void console_poll(console *self, int descriptor, server *host);
