/* The blocks that a replay shows, as they were built. They are kept in cubes, each when a fighter
 * first comes near it, so a vast arena costs no more than the part that was fought over. */
#pragma once

#include "realtime/world.h"
#include "replay/game.h"

/* Zero it to start. */
typedef struct scenery {
    json_t *kept;
    cell centres[MAX_FIGHTERS]; /* the cube that each seat was last seen in */
    bool seen[MAX_FIGHTERS];
} scenery;

/* {ground, cubes}. It is the same object as last time, unless there is more in it. */
json_t *scenery_around(rerun *r, scenery *s, const world *w);

void scenery_free(scenery *s);
