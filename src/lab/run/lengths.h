/* How long fights last, as a histogram of fixed size. It is exact up to 64 ticks, and after that
 * each bucket spans at most a 32nd of its length. */
#pragma once

#include <stdint.h>

enum { LENGTH_BUCKETS = 640 }; /* up to 2^24 ticks */

/* Zero it to start. */
typedef struct length_histogram {
    uint64_t count;
    int shortest, longest;
    uint64_t buckets[LENGTH_BUCKETS];
} length_histogram;

void lengths_add(length_histogram *lengths, int ticks);
void lengths_merge(length_histogram *sum, const length_histogram *more);

/* How many fights were shorter than `ticks`, taking each bucket's as evenly spread. */
double lengths_below(const length_histogram *lengths, int ticks);

/* The least length that `share` of the fights did not exceed. */
int lengths_quantile(const length_histogram *lengths, double share);
