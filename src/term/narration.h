/* Tells a fight in plain sentences. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "fray/fray.h"
#include "term/palette.h"

/* Plays `scenario` out under `seed`. Returns false, having printed nothing, if memory runs out. */
bool narrate_fight(FILE *out, const palette *colours, const fray_scenario *scenario, uint64_t seed);

/* The same in pieces, for a match that someone else steps. The first introduces the fighters, and
 * returns what the others take, to be released with free(); or NULL. `winner` may be NULL. */
struct fight_narrator *narrate_opening(FILE *out, const palette *colours, const fray_match *match);
void narrate_step(struct fight_narrator *n);
void narrate_ending(const struct fight_narrator *n, const char *winner, uint64_t seed);
