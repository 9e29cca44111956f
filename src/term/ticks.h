/* Game time as people read it. */
#pragma once

#include "fray/fray.h"

static inline double seconds_of(double ticks)
{
    return ticks / FRAY_TICKS_PER_SECOND;
}
