/* What the player means by pressing Enter on a tile. */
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
