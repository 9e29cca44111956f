/* Play by rules of thumb, with no look-ahead. The look-ahead plays out its futures with this. */
#pragma once

#include "tactics/hero/errand.h"

/* An enemy must be alive. */
errand greedy_choose(const outlook *o);

/* For a battle in which nobody has been getting hurt: digs, leaps or swims to the enemy. Returns
 * whether it found something to do. */
bool greedy_break_through(const outlook *o, errand *out);
