/* The game's sine table, of which the first quarter gives the rest by symmetry. */
#pragma once

enum { TURN_STEPS = 65536, QUARTER_STEPS = TURN_STEPS / 4 };

extern const float quarter_sines[QUARTER_STEPS + 1];
