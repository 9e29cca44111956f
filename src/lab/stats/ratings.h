/* Bradley-Terry ratings from a round robin, on the Elo scale: 400 points are odds of ten to one. */
#pragma once

#include "lab/stats/intervals.h"

enum { MAX_ENTRIES = 32, AVERAGE_RATING = 1500 };

typedef struct crosstable {
    int count;                                /* at least 2 */
    uint64_t wins[MAX_ENTRIES][MAX_ENTRIES];  /* of the row over the column */
    uint64_t draws[MAX_ENTRIES][MAX_ENTRIES]; /* the same both ways */
} crosstable;

/* The likeliest ratings, with a draw as half a win. Each pair is given half a win each way, so that
 * an entry that never lost still has a finite rating. */
void ratings_fit(const crosstable *table, estimate ratings[MAX_ENTRIES]);
