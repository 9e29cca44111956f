/* What the player sees, hears and feels of items, projectiles, blasts and blocks. */
#pragma once

#include "server/scene/viewer.h"

/* For the event at `index` in the latest step. It passes over those of other kinds. */
void item_effects_show(viewer *v, size_t index);
