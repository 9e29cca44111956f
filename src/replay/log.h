/* A replay's log: lines of words with named inks, which a terminal or a page can colour. A line is
 * a list of pieces, each of which is a string or [ink, string]. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

/* Adds a line to `log` for each in `text`, which may hold a terminal's escapes for colour. Returns
 * false if memory runs out. */
bool log_add_text(json_t *log, const char *text, size_t length);

/* A line in one ink, or in none for NULL. */
bool log_add_line(json_t *log, const char *ink, const char *text);

/* Prints lines from a file, whatever they hold, as text that is safe on a terminal. */
bool log_print(FILE *out, const json_t *log, bool in_colour);
