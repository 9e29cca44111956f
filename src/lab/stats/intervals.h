/* 95% intervals for rates and for differences between them, and when a run may look at them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The standard errors on each side of a 95% interval. */
#define Z_95 1.959963984540054

typedef struct estimate {
    double value;
    double low, high;
} estimate;

/* Wilson's score interval, which keeps its coverage near 0 and 1. `trials` is above 0. */
estimate wilson_interval(double hits, double trials);

/* Bonett and Price's interval for the change in a rate between two runs on the same seeds. Only
 * the seeds whose result changed add to its width. */
estimate paired_interval(uint64_t gained, uint64_t lost, uint64_t trials);

/* Whether such a change is more than luck, by McNemar's test. The 5% chance of a false alarm is
 * shared between all the `comparisons` that are made at once. */
bool paired_change_is_real(uint64_t gained, uint64_t lost, int comparisons);

/* The distance to the further end of the interval. Stopping on half the width instead would end
 * lopsided runs too soon, when their intervals are short on one side only by luck. */
double estimate_error(estimate e);

/* The first count of fights above `done` at which a run with a target error checks it. */
uint64_t next_checkpoint(uint64_t done);
