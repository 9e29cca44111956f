/* What a Minecraft client does each tick: from held keys to a move through the blocks. */
#pragma once

#include "realtime/world.h"

#define STEP_HEIGHT 0.6

/* The figures before the game rounds them to floats, for those who estimate a move. */
#define INPUT_LENGTH 0.98
#define AIR_ACCELERATION 0.02
#define SPRINT_FACTOR 1.3

/* Returns whether the body ends it touching any medium. */
bool motion_tick(const world *w, fighter *f);
