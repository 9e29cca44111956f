/* What the rule sets that stage a real-time scenario have in common. */
#pragma once

#include "realtime/world.h"

enum { DEFAULT_TIME_LIMIT_TICKS = 6000 };

/* From a name or a path. With NULL it is flat ground. */
bool arena_find(reader *r, const realtime_content *content, const node *name, arena *out);

/* Checks that the scenario in `document` has a script, a fight, or seats for one. */
bool check_ending(reader *r, const node *document, const cast *fighters, int spare_seats);

/* The bodies of a rule set's `command` and `describe`. */
bool queue_command(const world *w, int seat, const command *order, fray_error *error);
bool describe_seat(const world *w, int seat, fray_fighter *out);
