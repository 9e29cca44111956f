#include "core/maths.h"

#include "core/sines.h"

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

static inline float sine_at(int64_t step)
{
    const uint32_t half_turn = TURN_STEPS / 2;
    uint32_t angle = (uint32_t)step;
    uint32_t rising = angle % half_turn;
    uint32_t falling = half_turn - rising;
    union {
        float value;
        uint32_t bits;
    } sine = {quarter_sines[rising < falling ? rising : falling]};
    /* Negative in the second half of a turn, but for its first step, which is a plain zero. */
    sine.bits |= (angle & (angle - 1) & half_turn) << 16;
    return sine.value;
}

sine_cosine game_sine_cosine(float degrees)
{
    float radians = degrees * (float)(PI / 180);
    double steps = radians * (TURN_STEPS / (2 * PI));
    return (sine_cosine){sine_at((int64_t)steps), sine_at((int64_t)(steps + QUARTER_STEPS))};
}

#define TWICE(value)                                                                               \
    {                                                                                              \
        value, value                                                                               \
    }

typedef struct atan_constants {
    double_pair series[9];
    double_pair tan_22_5_degrees, degrees_per_radian, eighth_turn, quarter_turn, half_turn;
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

double_pair atan2_degrees_of_pair(double_pair y, double_pair x)
{
    const atan_constants *k = constants_for_atan();
    const pair_mask sign = k->sign;
    double_pair rise = (double_pair)((pair_mask)y & ~sign);
    double_pair run = (double_pair)((pair_mask)x & ~sign);
    pair_mask is_steep = rise > run;
    double_pair small = either(is_steep, run, rise);
    double_pair large = either(is_steep, rise, run);
    pair_mask is_slanting = small > large * k->tan_22_5_degrees;
    double_pair tangent = (small - (double_pair)(is_slanting & (pair_mask)large)) /
                          (large + (double_pair)(is_slanting & (pair_mask)small));
    double_pair angle = (double_pair)(is_slanting & (pair_mask)k->eighth_turn) +
                        small_atan(k->series, tangent) * k->degrees_per_radian;
    angle = either(is_steep, k->quarter_turn - angle, angle);
    angle = either(x < 0, k->half_turn - angle, angle);
    return (double_pair)(((pair_mask)angle ^ ((y < 0) & sign)) & (large != 0));
}
