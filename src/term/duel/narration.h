/* Tells a duel in plain sentences. */
#pragma once

#include "fray/fray.h"
#include "term/duel/account.h"
#include "term/palette.h"

enum { DUEL_REMEMBERED_BLOWS = 9 };

typedef struct duel_narrator {
    duel_voice voice;
    int blow_count; /* so far; the latest are kept, in a ring */
    duel_account blows[DUEL_REMEMBERED_BLOWS];
} duel_narrator;

/* Introduces the fighters, and returns a narrator. One that is named "you", as on the ladder, is
 * spoken to. */
duel_narrator duel_narrate_opening(FILE *out, const palette *colours, const fray_match *match);

/* Tells the events of the latest step. */
void duel_narrate_step(duel_narrator *n, const fray_match *match);

void duel_narrate_ending(const duel_narrator *n, const fray_match *match, uint64_t seed);

/* Answers `why`: the latest blow for "" or "1", the one before it for "2"... */
void duel_explain_blow(const duel_narrator *n, const char *which);

/* "your head", or "your high-left" for a cell that holds no part. */
duel_text duel_mark(const duel_voice *v, int target, int cell);

/* Plays `scenario` out under `seed`. Returns false, having printed nothing, if memory runs out. */
bool narrate_duel(FILE *out, const palette *colours, const fray_scenario *scenario, uint64_t seed);
