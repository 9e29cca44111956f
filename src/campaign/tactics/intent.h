/* What a player means by choosing a tile, and the tiles that a front end should point out. */
#pragma once

#include "tactics/preview.h"

typedef struct intent {
    action wanted;
    bool approaches;   /* it is a move, made in order to attack what is on the tile */
    bool then_strikes; /* and that move brings it within reach */
    preview outlook;
} intent;

/* With the item in `slot`, or with NONE: attack an enemy, walking up to it if need be, or go there.
 */
void intent_find(const battle *b, tile at, int slot, intent *out);

typedef struct guidance {
    tile_set reachable; /* on foot; none while an item is aimed */
    tile_set in_range;  /* of the item, or of the weapon while there is AP left */
    tile_set targets;   /* on which either would be allowed */
    tile_set affected;  /* by what is meant */
    tile_set trail;     /* of the walk that is meant */
} guidance;

/* `slot` is as for intent_find. `meant` is NULL if no tile is chosen. */
guidance intent_guidance(const battle *b, int slot, const intent *meant);

/* Whether ending the turn would leave the hero on a marked tile that could still be left. */
bool intent_end_is_rash(const battle *b);

/* The tiles that get a bonus from the one at `source`, such as a banner's. None for most. */
tile_set intent_aura(const battle *b, tile source);
