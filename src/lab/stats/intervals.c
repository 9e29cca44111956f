#include "lab/stats/intervals.h"

#include <math.h>

enum { CHECKPOINT_UNIT = 100 };

static estimate around(double value, double centre, double reach, double least)
{
    return (estimate){value, fmin(value, fmax(least, centre - reach)),
                      fmax(value, fmin(1, centre + reach))};
}

estimate wilson_interval(double hits, double trials)
{
    const double z2 = Z_95 * Z_95;
    double rate = hits / trials;
    double reach = Z_95 * sqrt(hits * (1 - rate) + z2 / 4) / (trials + z2);
    return around(rate, (hits + z2 / 2) / (trials + z2), reach, 0);
}

estimate paired_interval(uint64_t gained, uint64_t lost, uint64_t trials)
{
    double padded = (double)trials + 2;
    double up = ((double)gained + 1) / padded;
    double down = ((double)lost + 1) / padded;
    double reach = Z_95 * sqrt((up + down - (up - down) * (up - down)) / padded);
    return around(((double)gained - (double)lost) / (double)trials, up - down, reach, -1);
}

bool paired_change_is_real(uint64_t gained, uint64_t lost, int comparisons)
{
    if (gained == lost)
        return false;
    /* Less one, for continuity: the counts may be small. */
    double z = (fabs((double)gained - (double)lost) - 1) / sqrt((double)(gained + lost));
    return erfc(z / sqrt(2)) < 0.05 / comparisons;
}

double estimate_error(estimate e)
{
    return fmax(e.value - e.low, e.high - e.value);
}

uint64_t next_checkpoint(uint64_t done)
{
    uint64_t checkpoint = CHECKPOINT_UNIT;
    while (checkpoint <= done)
        checkpoint += (checkpoint / 8 / CHECKPOINT_UNIT + 1) * CHECKPOINT_UNIT;
    return checkpoint;
}
