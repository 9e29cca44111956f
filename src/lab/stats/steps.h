/* Steps that people count in. */
#pragma once

#include <math.h>

/* The first of 1, 2 or 5 times a power of ten that is not below `least`, which is above 0. */
static inline double round_step_of(double least)
{
    double power = pow(10, floor(log10(least)));
    double multiple = least / power - 1e-9;
    if (multiple <= 2)
        return multiple <= 1 ? power : 2 * power;
    return multiple <= 5 ? 5 * power : 10 * power;
}
