/* Tells a fight in plain sentences. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "fray/fray.h"
#include "term/palette.h"

/* Plays `scenario` out under `seed`. Returns false, having printed nothing, if memory runs out. */
bool narrate_fight(FILE *out, const palette *colours, const fray_scenario *scenario, uint64_t seed);
