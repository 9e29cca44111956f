/* One rung of the ladder as a match, and the record from which a broken-off one is resumed. */
#pragma once

#include "campaign/duel/ladder.h"

/* Past this, a fight is resumed from the last move that was kept. */
enum { DUEL_MAX_MOVES = 2000 };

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

/* Records a command, straight after the step that carried it out. */
bool duel_challenge_note(duel_ladder *ladder, const fray_match *match, const char *command,
                         fray_error *error);

/* Plays the recorded moves into a new match. If the rules have changed, so that they no longer
 * lead to the same place, it forgets them, starts the fight over and returns false. */
bool duel_challenge_resume(duel_ladder *ladder, fray_match *match);
