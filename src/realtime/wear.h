/* Durability. */
#pragma once

#include "realtime/world.h"

/* Wears the item in a slot, less what Unbreaking spares. Returns whether that broke it. */
bool wear_item(const world *w, fighter *owner, int slot, int points);

/* Spends experience on the worn items with Mending that are in hand or on the body. */
void mend(const world *w, fighter *owner, int experience);
