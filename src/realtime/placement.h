/* Where fighters start when a scenario does not say. */
#pragma once

#include "realtime/terrain.h"

/* Fills in each position whose x is NAN: from the arena's spawns while they last for everyone, or
 * else on a ring with 12 blocks between neighbours, drawn in where it meets walls or drops.
 * Returns the index of one for whom there is no room, or -1. */
int place_fighters(const terrain *t, const arena *stage, vec3 *positions, int count);
