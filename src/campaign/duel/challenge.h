/* One rung of the ladder as a match, which can be broken off and resumed. */
#pragma once

#include "campaign/duel/ladder.h"

typedef struct duel_challenge {
    fray_scenario *scenario;
    fray_match *match;
} duel_challenge;

/* The start of a fight between the challenger, as now equipped, and a rung's opponents; or of the
 * challenger alone, for DUEL_NONE. Free it whether or not this succeeds. */
bool duel_challenge_make(const duel_ladder *ladder, int rung, duel_challenge *out,
                         fray_error *error);
void duel_challenge_free(duel_challenge *challenge);

/* Of the fight that is on, or next. */
uint64_t duel_challenge_seed(const duel_ladder *ladder);

/* Keeps the fight as it stands after a step. */
bool duel_challenge_note(duel_ladder *ladder, const fray_match *match, fray_error *error);

/* Brings a new match to where the fight was left. One that no longer fits the rung, or is damaged,
 * is forgotten: the fight starts over, and the error says why. */
bool duel_challenge_resume(duel_ladder *ladder, fray_match *match, fray_error *error);
