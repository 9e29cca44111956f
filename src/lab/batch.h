/* Runs one scenario many times, on several threads, and counts who wins. */
#pragma once

#include <stdint.h>

#include "fray/fray.h"

typedef struct batch_plan {
    const fray_scenario *scenario;
    uint64_t seed; /* fight i gets fray_derive_seed(seed, i) */
    uint64_t fights;
    int threads; /* 0 for one on each core */
} batch_plan;

/* All but `seconds` is a sum of integers, so it is the same on any number of threads. */
typedef struct batch_tally {
    double seconds; /* on the wall clock */
    uint64_t ticks;
    uint64_t draws;
    uint64_t wins[]; /* by team */
} batch_tally;

/* Returns NULL if memory runs out. Release with free(). */
batch_tally *batch_run(const batch_plan *plan);
