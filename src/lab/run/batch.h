/* Plays several scenarios side by side, many times each, on every thread and rank.
 *
 * Each scenario is an arm of the experiment. However a batch ends, every arm has played exactly the
 * fights from 0 to some count, so what it gives depends on that count and the seed alone. */
#pragma once

#include "lab/run/ranks.h"
#include "lab/run/tally.h"
#include "lab/stats/intervals.h"

enum { MAX_ARMS = 1024, NO_BASELINE = -1 };

typedef struct batch_arm {
    const fray_scenario *scenario;
    int team;     /* the one whose wins are followed */
    int stream;   /* from 0; arms with the same stream meet the same seeds */
    int baseline; /* an earlier arm of that stream, against which wins are gained and lost */
    fight_tally tally;
} batch_arm;

typedef struct batch_plan {
    uint64_t seed;
    uint64_t fights; /* for each arm, at most */
    double error;    /* if above 0, it ends once every rate and change is known to within this */
    int threads;     /* 0 for one on each core */
    const rank_team *ranks; /* NULL for this process alone */
    /* Called on the caller's thread, before any other is started and then often, with the share of
     * the work that is done. Returning false ends the batch after the fights in hand. May be NULL.
     */
    bool (*watch)(void *context, double done);
    void *context;
} batch_plan;

typedef enum batch_end {
    BATCH_ALL_PLAYED,
    BATCH_TIGHT_ENOUGH,
    BATCH_INTERRUPTED,
    BATCH_OUT_OF_MEMORY,
} batch_end;

/* Fills in the arms' tallies, which start empty. Each gets at least one fight. */
batch_end batch_run(const batch_plan *plan, batch_arm *arms, int arm_count);

/* The seed of one arm's fight. With one stream, it is fray_derive_seed(seed, index). */
uint64_t batch_seed(uint64_t seed, const batch_arm *arm, uint64_t index);

estimate arm_win_rate(const batch_arm *arm);
estimate arm_change(const batch_arm *arm); /* from its baseline */
