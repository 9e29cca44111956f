/* Seeded random streams: SplitMix64, whose whole state is one word, so a copy is a snapshot.
 *
 * C leaves the order of operands and arguments open, so never draw twice in one expression. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct random_stream {
    uint64_t state;
} random_stream;

/* A one-to-one scramble in which every input bit touches every output bit. */
static inline uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline uint64_t random_bits(random_stream *stream)
{
    stream->state += 0x9e3779b97f4a7c15U;
    return scramble(stream->state);
}

/* One of a seed's many unrelated streams. */
static inline random_stream random_stream_of(uint64_t seed, uint64_t index)
{
    random_stream of_seed = {seed};
    random_stream of_index = {random_bits(&of_seed) ^ index};
    return (random_stream){random_bits(&of_index)};
}

/* From 0 up to, but not including, 1. */
static inline double random_unit(random_stream *stream)
{
    return (double)(int64_t)(random_bits(stream) >> 11) * 0x1p-53;
}

/* From 0 to `bound` - 1. The bias is under one part in 2^32 / bound. */
static inline int random_below(random_stream *stream, int bound)
{
    return (int)(((random_bits(stream) >> 32) * (uint64_t)bound) >> 32);
}

static inline bool random_chance(random_stream *stream, double chance)
{
    return random_unit(stream) < chance;
}

static inline double random_between(random_stream *stream, double low, double high)
{
    return low + (high - low) * random_unit(stream);
}

/* A bell curve with mean 0 and deviation 1: the sum of the four quarters of one draw. */
static inline double random_bell(random_stream *stream)
{
    uint64_t bits = random_bits(stream);
    uint64_t pairs = (bits & 0xffff0000ffffU) + (bits >> 16 & 0xffff0000ffffU);
    uint64_t sum = (uint32_t)pairs + (pairs >> 32);
    return (double)((int64_t)sum - 131070) * (1.7320508075688772 / 65536);
}
