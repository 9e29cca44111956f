/* What the player sees, hears and feels of items, projectiles, blasts and blocks. */
#pragma once

#include "server/practice/bout.h"

/* For the event at `index` in the latest step. It passes over those of other kinds. */
void item_effects_show(bout *b, size_t index);
