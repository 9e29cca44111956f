/* Tells a tactics battle that nobody is playing. */
#pragma once

#include "fray/fray.h"
#include "term/palette.h"

/* Plays `scenario` out under `seed`. Returns false, having printed nothing, if memory runs out. */
bool narrate_tactics(FILE *out, const palette *colours, const fray_scenario *scenario,
                     uint64_t seed);
