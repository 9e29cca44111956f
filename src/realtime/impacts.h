/* What a projectile does to the thing that it meets. */
#pragma once

#include "realtime/picking.h"

/* One of the first three is set. */
typedef struct impact {
    block_hit block;
    fighter *victim;
    entity *other; /* a crystal; or a pearl and a wind charge have met */
    vec3 at;
} impact;

/* The projectile is still where its step began. Unless it pierces, it is gone afterwards. */
void strike_home(const world *w, entity *e, const impact *met);
