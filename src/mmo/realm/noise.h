/* Chance that depends only on a seed and a place. */
#pragma once

#include "core/random.h"

static inline uint64_t bits_at(uint64_t seed, int x, int y, int z)
{
    return scramble(seed + (uint64_t)x * 0x9e3779b97f4a7c15U + (uint64_t)y * 0xc2b2ae3d27d4eb4fU +
                    (uint64_t)z * 0x165667b19e3779f9U);
}

/* A stream of one column's own, for one `purpose`. */
static inline random_stream stream_at(uint64_t seed, int purpose, int x, int z)
{
    return (random_stream){bits_at(seed, x, -1 - purpose, z)};
}

/* Smooth, from about -1 to 1, with features `blocks` apart. Each `layer` is unrelated. */
double noise_at(uint64_t seed, int layer, double x, double z, double blocks);
