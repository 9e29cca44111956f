/* The movement keys: spacing, strafing, sprint resets, and the jumps for crits and jump resets. */
#pragma once

#include "bots/mind.h"

/* Adds the movement keys to the thought, once the aim and the hands have been decided. */
void choose_footwork(mind *m, thought *t);
