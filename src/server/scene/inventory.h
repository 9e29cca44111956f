/* The player's slots: what the client shows in them, and moves from one to another. */
#pragma once

#include "server/scene/viewer.h"

static inline uint64_t slot_bit(int slot)
{
    return UINT64_C(1) << slot;
}

/* NO_SLOT for the crafting grid, and for anything outside the window. */
int slot_in_window(int window_slot);

/* These ask the engine, and expect the outcome, since the next click of the same tick depends on
 * it. The first does nothing if either stack could not be worn where it would go. The second moves
 * as many as fit, up to `most`. */
void inventory_exchange(viewer *v, int from, int to);
void inventory_move(viewer *v, int from, int to, int most);

/* The client may be wrong about the slot, so it is sent after the next step, changed or not. */
void inventory_doubt(viewer *v, int slot);

/* Sends the slots that differ from the engine's, or all of them if the window is stale. */
void inventory_mirror(viewer *v);
