/* The blocks that a replay shows, as they were built. They are kept in cubes, each when a fighter
 * first comes near it, so a vast arena costs no more than the part that was fought over. */
#pragma once

#include "realtime/world.h"
#include "replay/game.h"

/* Zero it to start. */
typedef struct scenery {
    json_t *kept;
    bool has_grown;             /* since it was last framed */
    cell centres[MAX_FIGHTERS]; /* the cube that each seat was last seen in */
    bool seen[MAX_FIGHTERS];
} scenery;

/* {ground, cubes}. It is the same object as last time, unless there is more in it. */
json_t *scenery_around(rerun *r, scenery *s, const world *w);

/* Once the scene that holds it is in a frame. Later frames need only the names of its cubes, so the
 * rest is let go: it was most of what a server held for a recording. */
void scenery_note_framed(rerun *r, scenery *s);

void scenery_free(scenery *s);
