/* Durability. */
#pragma once

#include "realtime/world.h"

/* Wears the item in a slot, less what Unbreaking spares, and breaks it when nothing is left. */
void wear_item(const world *w, fighter *owner, int slot, int points);
