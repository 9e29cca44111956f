/* What a Minecraft client does each tick: from held keys to a move through the blocks. */
#pragma once

#include "realtime/world.h"

#define STEP_HEIGHT 0.6

/* Returns whether the body ends it touching any medium. */
bool motion_tick(const world *w, fighter *f);
