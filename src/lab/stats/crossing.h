/* Finds where a rate that can only be sampled crosses a target, and how sure that is.
 *
 * It assumes that the rate rises or falls steadily, and nothing of its shape: win rates often move
 * in steps, as one hit fewer comes to kill. The interval is the values that could not be ruled out,
 * from one whose rate is surely on one side of the target to one whose rate is surely on the other.
 */
#pragma once

#include "lab/stats/intervals.h"

typedef struct crossing_search {
    double from, to; /* from < to */
    bool whole;      /* only whole numbers may be tried */
    double target;
    /* Measures the rate at `x`. Returning false ends the search with what is known. */
    bool (*probe)(void *context, double x, estimate *rate);
    void *context;
} crossing_search;

typedef enum crossing_kind {
    CROSSING_FOUND,
    CROSSING_JUMPS,   /* from one side to the other, between neighbouring values */
    CROSSING_ABOVE,   /* at both ends of the range */
    CROSSING_BELOW,   /* likewise */
    CROSSING_LEVEL,   /* both ends may be on target */
    CROSSING_UNKNOWN, /* the search was ended before both ends were measured */
} crossing_kind;

typedef struct crossing {
    crossing_kind kind;
    estimate x; /* if found, or if it jumps */
    bool open;  /* an end of the range was not ruled out, so the interval may reach past it */
} crossing;

enum { MAX_PROBES = 64 };

crossing crossing_find(const crossing_search *search);

/* About how many probes that takes. */
int crossing_probes_expected(const crossing_search *search);
