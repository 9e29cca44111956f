/* How water and lava spread, drain and harden. */
#pragma once

#include "realtime/world.h"

/* Whether a fluid would take the block's place: air, fire, a web, a plant. */
static inline bool washes_away(const block_kind *block)
{
    return block->shape.count == 0 && block->type->hardness >= 0 && block->medium != MEDIUM_WATER &&
           block->medium != MEDIUM_LAVA;
}

/* Whether the cell holds lava, with water beside or above it. */
bool lava_is_quenched(const terrain *t, cell at);

/* Whether there is water beside or above a cell. */
bool water_touches(const terrain *t, cell at);

/* One update of the fluid in a cell. */
void fluid_step(const world *w, cell at);
