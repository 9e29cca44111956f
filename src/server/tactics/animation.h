/* The visible and audible form of each event. It is told after the shown battle has followed the
 * event, and before the client has. */
#pragma once

#include "server/tactics/tabletop.h"

/* Starts it, and returns how many ticks it deserves at the player's pace. */
int animation_start(tabletop *t, const beat *told);

/* That many ticks at the player's pace. */
int animation_ticks(const tabletop *t, int at_normal_pace);
