/* Game time as people read it. */
#pragma once

static inline double seconds_of(double ticks)
{
    return ticks / 20;
}
