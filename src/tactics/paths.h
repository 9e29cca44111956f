/* Where a unit can walk, and by which way. Places are those of a body's top left tile. */
#pragma once

#include "tactics/unit.h"

/* How much a walker is willing to go through. */
typedef enum care { AVOID_HAZARDS, ACCEPT_HAZARDS } care;

typedef struct reach {
    tile_set stops;  /* where the walk may end, the start included */
    tile_set onward; /* places that do not end a move */
    tile_set hazards;
    int ring_count;
    tile_set rings[MAX_SPEED + 1]; /* the places first reached in so many steps */
} reach;

void reach_flood(const battle *b, const unit *u, int steps, care how, reach *out);

typedef struct footpath {
    int length;
    tile steps[MAX_SPEED];
} footpath;

/* To one of the reach's places. */
void reach_path(const reach *within_reach, tile to, footpath *out);

/* A way to `to` with the moves that `u` has left, clear of hazards if there is such a one. */
bool path_find(const battle *b, const unit *u, tile to, footpath *out);

/* This turn's part of the best way to a place in `goals`, however far. It goes round hazards, and
 * queues behind other units only if there is no way past them. */
footpath path_towards(const battle *b, const unit *u, tile_set goals);

/* The same, given its flood that avoids hazards, which may be overwritten. */
void path_onward(const battle *b, const unit *u, tile_set goals, reach *walk, footpath *out);

/* The places at which `u` could stand right now. */
tile_set places_free_for(const battle *b, const unit *u);

/* Those, and any that it could pass over. */
tile_set places_passable_for(const battle *b, const unit *u);
