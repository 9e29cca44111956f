/* Where commands come from: a line editor on a terminal, or else standard input as it is. */
#pragma once

#include "term/duel/completion.h"

typedef struct duel_console duel_console;

/* NULL if memory runs out. */
duel_console *duel_console_open(void);
void duel_console_close(duel_console *console);

/* The next line that is neither blank nor a # comment, safe to print and valid until the next
 * call; or NULL at the end of the input. Piped lines are echoed, so that the output reads as it
 * would on a terminal. */
const char *duel_console_read(duel_console *console, duel_completer completer);
