/* The game's sine table would not fit the processor's nearest cache. These two do, and give each of
 * its entries as the sine of a sum: a coarse angle and a fine one. */
#pragma once

#include "core/maths.h"

enum { TURN_STEPS = 65536, QUARTER_STEPS = TURN_STEPS / 4 };
enum { FINE_STEPS = 256, COARSE_STEPS = TURN_STEPS / FINE_STEPS };

extern const double_pair coarse_sines_cosines[COARSE_STEPS];
extern const double_pair fine_cosines_sines[FINE_STEPS];
