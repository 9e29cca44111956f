/* The one way in which a rule changes a block, and the updates that a change sets off. */
#pragma once

#include "realtime/world.h"

typedef struct block_cause {
    const char *name;  /* as in fray_block_change_event */
    const fighter *by; /* may be NULL; owns the new block, and is credited with what it does */
    bool still;        /* a fluid that is not to flow */
} block_cause;

bool can_set_block(const world *w, cell at);

/* Reports the change, and wakes the fluids and the fire beside it. Returns false, and changes
 * nothing, if the cell is outside the world or a pool is full. */
bool set_block(const world *w, cell at, const block_kind *kind, block_cause cause);

/* The same for use between ticks, on a cell that has changed before. */
void set_block_unreported(const world *w, cell at, const block_kind *kind, block_mark mark);

/* Who placed, poured or lit it, or NULL. */
const fighter *block_owner(const world *w, cell at);

void block_updates_tick(const world *w);
