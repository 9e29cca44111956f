/* A challenger's way up the ladder: the rungs that are beaten, prizes, and growing skills. */
#pragma once

#include "campaign/duel/kit.h"
#include "duel/setup.h"

#include <jansson.h>

/* The challenger's seat in every fight. */
enum { DUEL_CHALLENGER = 0 };

typedef struct duel_ladder {
    const fray_content *source;
    fray_scenario *base; /* the challenger alone, which owns the tables */
    const duel_content *content;

    uint64_t seed;
    int fights;     /* that have come to an end, in whatever way */
    int beaten;     /* rungs, from the bottom */
    bool prize_due; /* from the last of those */
    int practice[DUEL_SKILLS];
    duel_kit kit;

    int rung;      /* of the fight under way; DUEL_NONE between fights */
    json_t *fight; /* its snapshot; NULL until the first move */
} duel_ladder;

/* A new game. Close the ladder whether or not this succeeds. */
bool duel_ladder_open(duel_ladder *ladder, const fray_content *source, uint64_t seed,
                      fray_error *error);
void duel_ladder_close(duel_ladder *ladder);

static inline const duel_rung *duel_rung_at(const duel_ladder *ladder, int rung)
{
    return &ladder->content->ladder.items[rung];
}

/* The lowest that is not beaten, or DUEL_NONE for a champion. */
int duel_next_rung(const duel_ladder *ladder);

/* How many uses, in all, bring a skill to that level. */
int duel_practice_for(const duel_tuning *tuning, int level);
int duel_ladder_level(const duel_ladder *ladder, int skill);

/* Each returns why it cannot be done, or NULL. A beaten rung may be fought again, for practice. */
const char *duel_ladder_begin(duel_ladder *ladder, int rung);
const char *duel_ladder_take(duel_ladder *ladder, int prize);

void duel_ladder_forget_fight(duel_ladder *ladder);

/* Ends the fight under way. Skills grow whatever came of it, and wounds and supplies are made
 * good. Returns whether the challenger won. */
bool duel_ladder_settle(duel_ladder *ladder, const fray_match *match);
