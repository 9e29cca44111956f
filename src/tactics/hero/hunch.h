/* Where the hero supposes concealed enemies to be, so that no choice depends on where they are. */
#pragma once

#include "tactics/unit.h"

typedef struct hunch {
    uint32_t ever_seen;
    tile last_seen[MAX_UNITS];
    tile_set searched;
} hunch;

/* Notes what is in view, and returns the units that are not. */
uint32_t hunch_observe(hunch *h, const battle *b);

/* Moves the `hidden` units to the likeliest places not yet searched. Only their places and the
 * occupied tiles change. */
void hunch_apply(hunch *h, uint32_t hidden, battle *b);
