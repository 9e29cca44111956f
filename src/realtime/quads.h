/* Four floats that are worked on side by side. Every processor that Fray runs on has that many. */
#pragma once

#include <stdint.h>

enum { QUAD_LANES = 4 };

typedef float quad __attribute__((vector_size(QUAD_LANES * sizeof(float))));

/* A comparison of quads gives -1 in each lane where it holds, and 0 in the others. */
typedef int32_t quad_ints __attribute__((vector_size(sizeof(quad))));

static inline quad quad_of(float value)
{
    return (quad){value, value, value, value};
}

static inline quad quad_where(quad_ints mask, quad value)
{
    return (quad)(mask & (quad_ints)value);
}

static inline quad lesser_of_quads(quad a, quad b)
{
#ifdef __SSE2__
    return __builtin_ia32_minps(a, b);
#else
    return quad_where(a < b, a) + quad_where(a >= b, b);
#endif
}

static inline quad greater_of_quads(quad a, quad b)
{
#ifdef __SSE2__
    return __builtin_ia32_maxps(a, b);
#else
    return quad_where(a > b, a) + quad_where(a <= b, b);
#endif
}

/* In every lane. */
static inline quad least_lane(quad q)
{
    q = lesser_of_quads(q, (quad){q[2], q[3], q[0], q[1]});
    return lesser_of_quads(q, (quad){q[1], q[0], q[3], q[2]});
}

static inline quad quad_abs(quad value)
{
    return (quad)((quad_ints)value & INT32_MAX);
}

/* A length of zero is taken as a millionth. */
static inline quad reciprocals(quad lengths)
{
    quad sizes = greater_of_quads(quad_abs(lengths), quad_of(1e-6F));
    return 1 / (quad)((quad_ints)sizes | ((quad_ints)lengths & INT32_MIN));
}

/* A bit for each lane of a mask that is set. */
static inline unsigned lanes_of(quad_ints mask)
{
#ifdef __SSE2__
    return (unsigned)__builtin_ia32_movmskps((quad)mask);
#else
    return (unsigned)(mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8);
#endif
}
