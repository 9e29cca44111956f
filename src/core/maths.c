#include "core/maths.h"

#include "core/sines.h"

#include <float.h>

/* Narrows the stretch of a ray that lies between two planes. */
static void clip_to_slab(double origin, double direction, double low, double high, double *enter,
                         double *leave)
{
    if (direction == 0) {
        if (origin <= low || origin >= high)
            *leave = -1;
        return;
    }
    double_pair times = ((double_pair){low, high} - origin) / direction;
    *enter = greater(*enter, lesser(times[0], times[1]));
    *leave = lesser(*leave, greater(times[0], times[1]));
}

double ray_entry(vec3 origin, vec3 direction, box target)
{
    double enter = 0;
    double leave = INFINITY;
    clip_to_slab(origin.x, direction.x, target.min.x, target.max.x, &enter, &leave);
    clip_to_slab(origin.y, direction.y, target.min.y, target.max.y, &enter, &leave);
    clip_to_slab(origin.z, direction.z, target.min.z, target.max.z, &enter, &leave);
    return enter < leave ? enter : INFINITY;
}

/* They add up to its sine. */
static inline double_pair terms_at(int64_t step)
{
    uint64_t angle = (uint64_t)step;
    return coarse_sines_cosines[angle / FINE_STEPS % COARSE_STEPS] *
           fine_cosines_sines[angle % FINE_STEPS];
}

sine_cosine game_sine_cosine(float degrees)
{
    float radians = degrees * (float)(PI / 180);
    double steps = radians * (TURN_STEPS / (2 * PI));
    double_pair sine = terms_at((int64_t)steps);
    double_pair cosine = terms_at((int64_t)(steps + QUARTER_STEPS));
    double_pair both = (double_pair){sine[0], cosine[0]} + (double_pair){sine[1], cosine[1]};
    return (sine_cosine){(float)both[0], (float)both[1]};
}

#define TWICE(value)                                                                               \
    {                                                                                              \
        value, value                                                                               \
    }

typedef struct atan_constants {
    double_pair series[9];
    double_pair tan_22_5_degrees, degrees_per_radian, eighth_turn, quarter_turn, half_turn, tiniest;
    pair_mask sign;
} atan_constants;

/* Their address is hidden from the optimiser. If gcc can see that a pair is one value twice, it
 * spends an instruction or three on building it, where it could be an operand. */
static inline const atan_constants *constants_for_atan(void)
{
    static const atan_constants constants = {
        .series = {TWICE(1), TWICE(-1.0 / 3), TWICE(1.0 / 5), TWICE(-1.0 / 7), TWICE(1.0 / 9),
                   TWICE(-1.0 / 11), TWICE(1.0 / 13), TWICE(-1.0 / 15), TWICE(1.0 / 17)},
        .tan_22_5_degrees = TWICE(0.41421356237309503),
        .degrees_per_radian = TWICE(180 / PI),
        .eighth_turn = TWICE(45),
        .quarter_turn = TWICE(90),
        .half_turn = TWICE(180),
        .tiniest = TWICE(DBL_TRUE_MIN),
        .sign = TWICE(INT64_MIN),
    };
    const atan_constants *hidden = &constants;
    __asm__("" : "+r"(hidden));
    return hidden;
}

/* Taylor's series, for |t| up to tan(22.5 degrees). */
static inline double_pair small_atan(const double_pair *c, double_pair t)
{
    double_pair t2 = t * t;
    double_pair t4 = t2 * t2;
    double_pair t8 = t4 * t4;
    double_pair low = (c[0] + t2 * c[1]) + t4 * (c[2] + t2 * c[3]);
    double_pair middle = (c[4] + t2 * c[5]) + t4 * (c[6] + t2 * c[7]);
    return t * (low + t8 * (middle + t8 * c[8]));
}

static inline double_pair flipped(double_pair value, pair_mask sign)
{
    return (double_pair)((pair_mask)value ^ sign);
}

/* The point is brought to within 22.5 degrees of the x axis, by up to three mirrors and a turn.
 * Each mirror flips the sign of all the angles within it. Those signs are worked out beside the
 * series and not after it, since the rest of a bot's tick waits for this. */
double_pair atan2_degrees_of_pair(double_pair y, double_pair x)
{
    const atan_constants *k = constants_for_atan();
    const pair_mask sign = k->sign;
    double_pair rise = masked(~sign, y);
    double_pair run = masked(~sign, x);
    double_pair small = lesser_of_pairs(rise, run);
    double_pair large = greater_of_pairs(rise, run);
    pair_mask is_slanting = exceeds(small, large * k->tan_22_5_degrees);
    double_pair tangent = (small - masked(is_slanting, large)) /
                          (greater_of_pairs(large, k->tiniest) + masked(is_slanting, small));

    pair_mask is_steep = exceeds(rise, run);
    pair_mask is_behind = exceeds((double_pair){0}, x);
    pair_mask outer = exceeds((double_pair){0}, y) & sign;
    pair_mask middle = outer ^ (is_behind & sign);
    pair_mask inner = middle ^ (is_steep & sign);
    double_pair angle = flipped(masked(is_slanting, k->eighth_turn), inner) +
                        small_atan(k->series, tangent) * flipped(k->degrees_per_radian, inner);
    angle += flipped(masked(is_steep, k->quarter_turn), middle);
    return angle + flipped(masked(is_behind, k->half_turn), outer);
}
