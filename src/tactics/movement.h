/* The ways in which a unit changes place, and what the ground then does to it. */
#pragma once

#include "tactics/paths.h"

/* Spends movement. A sticky tile or death ends the walk early. */
void unit_walk(battle *b, unit *u, const footpath *way);

/* Straight to a free place, touching nothing between. `how` names it in the event. */
void unit_leap(battle *b, unit *u, tile to, const char *how);

typedef struct shove {
    tile direction;
    int distance;
    int collision; /* the damage if something stops it short */
    const char *how;
} shove;

/* `source` may be NULL. */
void unit_shove(battle *b, unit *source, unit *u, shove force);
