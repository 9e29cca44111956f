/* The names by which players read of their settings. */
#pragma once

#include "server/practice/member.h"

wire_text mode_title(const member *m, int mode);
wire_text level_title(const member *m, int level);

/* "first to 3". */
wire_text series_length_text(const member *m, int first_to);

wire_text arena_title(const member *m, const char *name);

/* Of the arena that their next series would be in; empty if none allows their mode. */
wire_text chosen_arena_title(const member *m);

wire_text slot_title(const member *m, int slot);
wire_text knob_value_text(const member *m, int which, double value);

/* The line that describes a mode, an arena or a kit. Empty for one that has none. */
wire_text summary_text(const member *m, const char *sort, const char *name);
wire_text mode_summary(const member *m, int mode);

/* The message, with their %mode%, %difficulty%, %length%, %count% of bots and %arena%. */
wire_text fight_text(const member *m, const char *key);

/* The message, made to run `line`, with its slash, when it is clicked. */
wire_text button_text(const member *m, const char *key, const char *line);
