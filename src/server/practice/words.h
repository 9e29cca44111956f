/* The names by which players read of modes and difficulties. */
#pragma once

#include "server/practice/member.h"

wire_text mode_title(const member *m, int mode);
wire_text level_title(const member *m, int level);

/* "first to 3". */
wire_text series_length_text(const member *m, int first_to);

/* Empty for a mode that has none. */
wire_text mode_summary(const member *m, int mode);

/* The message, made to run `line`, with its slash, when it is clicked. */
wire_text button_text(const member *m, const char *key, const char *line);
