/* Where the player hovers, and which tile they are looking at. */
#pragma once

#include "server/tactics/tabletop.h"

static inline vec3 gaze_eye(wire_place watcher)
{
    return vec3_add(watcher.at, (vec3){0, 1.62, 0});
}

/* Puts the player over the south edge, flying, with the whole board in view. */
void gaze_perch(tabletop *t);

/* One who strays far, or comes down to the ground, is put back. */
void gaze_move(tabletop *t, const client_move *move);

/* The ray stops at an enemy, and at anyone or anything else that the hand could be used on. It
 * passes through the rest, so that no tile is hidden behind a rock or a friend. */
bool gaze_tile(const tabletop *t, wire_place from, tile *at);
