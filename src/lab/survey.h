/* Plays whole tactics campaigns with the hero's controller, and counts how each battle goes. */
#pragma once

#include "campaign/tactics/campaign.h"

enum {
    SURVEY_MAX_DEFEATS = 30, /* after which a campaign is given up */
    SURVEY_MAX_ROUNDS = 100, /* after which the hero retreats */
};

typedef struct survey_plan {
    const fray_content *content;
    const char *difficulty;
    uint64_t seed; /* campaign i gets fray_derive_seed(seed, i) */
    uint64_t campaigns;
    int threads; /* 0 for one on each core */
} survey_plan;

typedef struct battle_tally {
    uint64_t fights, wins;
    uint64_t first_fights, first_wins; /* the first time that a campaign came to this battle */
    uint64_t rounds;
} battle_tally;

/* Sums of integers, so the same on any number of threads. */
typedef struct survey_tally {
    uint64_t finished, defeats, retreats;
    battle_tally battles[MAX_BIOMES][MAX_BATTLES];
} survey_tally;

bool survey_run(const survey_plan *plan, survey_tally *tally, fray_error *error);
