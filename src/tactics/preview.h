/* What an action would do, found by playing it on a copy with the dice set aside, so that it cannot
 * disagree with the rules or give away a roll. */
#pragma once

#include "tactics/action.h"

typedef struct preview_chance {
    const char *name; /* "critical", or an ability's */
    int percent;
    int damage[MAX_UNITS]; /* if this roll succeeds and no other does */
} preview_chance;

typedef struct preview {
    const char *refusal; /* if it is not NULL, the rest is empty */

    /* If every roll fails. An item with a fuse is shown going off as everyone stands now. Things
     * that land at random, such as debris and loot, are in `after` at places that mean nothing. */
    battle_state after;
    int damage[MAX_UNITS];
    tile_set area;

    uint32_t touched; /* the units that are hurt, healed, moved or affected, with or without luck */
    int chance_count;
    preview_chance chances[MAX_CHANCES];
} preview;

void action_preview(const battle *b, action wanted, preview *out);
