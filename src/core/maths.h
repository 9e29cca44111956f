/* Vectors, boxes and angles, built only from operations that IEEE 754 fixes to the bit. */
#pragma once

#include "fray/fray.h"

#include <math.h>

#define PI 3.14159265358979323846

typedef fray_vec3 vec3;

typedef struct box {
    vec3 min, max;
} box;

/* Two divisions side by side take the time of one, and each rounds as it would alone. */
typedef double double_pair __attribute__((vector_size(2 * sizeof(double))));
typedef int64_t pair_mask __attribute__((vector_size(sizeof(double_pair))));

/* Sets `a` to `b` unless `a` wins the comparison. That is one instruction, but left to itself gcc
 * often makes a branch of it, which a fight mispredicts. */
#if defined(__clang__) || !defined(__SSE2__)
#define KEEP_IF(a, wins, b, instruction) ((a) = (a)wins(b) ? (a) : (b))
#elif defined(__AVX__)
#define KEEP_IF(a, wins, b, instruction)                                                           \
    __asm__("v" instruction " %2, %1, %0" : "=x"(a) : "x"(a), "xm"(b))
#else
#define KEEP_IF(a, wins, b, instruction) __asm__(instruction " %1, %0" : "+x"(a) : "xm"(b))
#endif

static inline double lesser(double a, double b)
{
    KEEP_IF(a, <, b, "minsd");
    return a;
}

static inline double greater(double a, double b)
{
    KEEP_IF(a, >, b, "maxsd");
    return a;
}

static inline double_pair lesser_of_pairs(double_pair a, double_pair b)
{
#ifdef __SSE2__
    return __builtin_ia32_minpd(a, b);
#else
    return (double_pair){lesser(a[0], b[0]), lesser(a[1], b[1])};
#endif
}

static inline double_pair greater_of_pairs(double_pair a, double_pair b)
{
#ifdef __SSE2__
    return __builtin_ia32_maxpd(a, b);
#else
    return (double_pair){greater(a[0], b[0]), greater(a[1], b[1])};
#endif
}

/* `a > b`, which with AVX-512 would take the slower way through a mask register. */
static inline pair_mask exceeds(double_pair a, double_pair b)
{
#ifdef __SSE2__
    return (pair_mask)__builtin_ia32_cmpltpd(b, a);
#else
    return a > b;
#endif
}

static inline double_pair masked(pair_mask kept_bits, double_pair value)
{
    return (double_pair)(kept_bits & (pair_mask)value);
}

static inline double_pair either(pair_mask first, double_pair a, double_pair b)
{
    return (double_pair)((first & (pair_mask)a) | (~first & (pair_mask)b));
}

static inline double clamp(double value, double low, double high)
{
    return lesser(greater(value, low), high);
}

/* `when ? a : b` with no branch, for a condition such as being on the ground. A tick has too many
 * branches for the processor to remember how one of those went in the last. For the same reason,
 * code that runs every tick joins such conditions with & and |, into one test that seldom holds. */
static inline double if_else(bool when, double a, double b)
{
#if defined(__AVX__) && !defined(__clang__)
    __asm__("vblendvpd %3, %2, %1, %0" : "=x"(b) : "x"(b), "x"(a), "x"(-(int64_t)when));
    return b;
#else
    const double both[] = {b, a};
    return both[when];
#endif
}

/* Exact, since every float is a double. */
static inline float clamp_float(float value, float low, float high)
{
    return (float)clamp(value, low, high);
}

/* For values that fit an int. floor() is one instruction, except on x86-64 before SSE4.1. */
static inline double floor_of(double value)
{
#if defined(__SSE4_1__) || defined(__aarch64__)
    return floor(value);
#else
    int truncated = (int)value;
    return truncated - (value < truncated);
#endif
}

static inline int floor_to_int(double value)
{
    return (int)floor_of(value);
}

static inline vec3 vec3_add(vec3 a, vec3 b)
{
    return (vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline vec3 vec3_sub(vec3 a, vec3 b)
{
    return (vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline vec3 vec3_scale(vec3 v, double factor)
{
    return (vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline double vec3_length_squared(vec3 v)
{
    return v.x * v.x + v.y * v.y + v.z * v.z;
}

static inline double vec3_distance(vec3 a, vec3 b)
{
    return sqrt(vec3_length_squared(vec3_sub(a, b)));
}

/* Zero, for a vector too short to have a direction. */
static inline vec3 vec3_unit(vec3 v)
{
    double length = sqrt(vec3_length_squared(v));
    return length < 1e-5 ? (vec3){0} : (vec3){v.x / length, v.y / length, v.z / length};
}

/* "Flat" ignores height. */
static inline double flat_dot(vec3 a, vec3 b)
{
    return a.x * b.x + a.z * b.z;
}

static inline double flat_length(vec3 v)
{
    return sqrt(flat_dot(v, v));
}

static inline box box_moved(box b, vec3 by)
{
    return (box){vec3_add(b.min, by), vec3_add(b.max, by)};
}

static inline box box_grown(box b, vec3 by)
{
    return (box){vec3_sub(b.min, by), vec3_add(b.max, by)};
}

/* Boxes that only touch do not overlap. */
static inline bool boxes_overlap(box a, box b)
{
    return a.min.x < b.max.x && a.max.x > b.min.x && a.min.y < b.max.y && a.max.y > b.min.y &&
           a.min.z < b.max.z && a.max.z > b.min.z;
}

static inline vec3 box_nearest_point(box b, vec3 to)
{
    return (vec3){clamp(to.x, b.min.x, b.max.x), clamp(to.y, b.min.y, b.max.y),
                  clamp(to.z, b.min.z, b.max.z)};
}

static inline double box_distance(box b, vec3 to)
{
    return sqrt(vec3_length_squared(vec3_sub(box_nearest_point(b, to), to)));
}

/* The shortest distance between two boxes. */
static inline double box_gap(box a, box b)
{
    return box_distance((box){vec3_sub(a.min, b.max), vec3_sub(a.max, b.min)}, (vec3){0});
}

/* The least t >= 0 at which origin + t * direction is inside the box, or INFINITY. A ray that only
 * grazes the box does not enter it. */
double ray_entry(vec3 origin, vec3 direction, box target);

typedef struct sine_cosine {
    float sine, cosine;
} sine_cosine;

/* The game's sine and cosine, which snap an angle to one of 65,536 steps and round to a float. */
sine_cosine game_sine_cosine(float degrees);

/* The angle of the point (x, y), from -180 to 180, to within 1e-6 degrees. Two take
 * no longer than one. */
double_pair atan2_degrees_of_pair(double_pair y, double_pair x);

static inline double atan2_degrees(double y, double x)
{
    return atan2_degrees_of_pair((double_pair){y, y}, (double_pair){x, x})[0];
}

/* The same angle, from -180 up to 180. */
static inline double wrap_degrees(double degrees)
{
    if (fabs(degrees) < 180)
        return degrees;
    return degrees - 360.0 * floor_to_int((degrees + 180) * (1.0 / 360));
}

static inline vec3 flat_direction(sine_cosine yaw)
{
    return (vec3){-yaw.sine, 0, yaw.cosine};
}

static inline vec3 yaw_direction(float yaw)
{
    return flat_direction(game_sine_cosine(yaw));
}

/* Yaw 0 faces +z and yaw 90 faces -x. Pitch 90 is straight down. */
static inline vec3 look_direction(float yaw, float pitch)
{
    sine_cosine turn = game_sine_cosine(yaw);
    sine_cosine tilt = game_sine_cosine(pitch);
    return (vec3){-turn.sine * tilt.cosine, -tilt.sine, turn.cosine * tilt.cosine};
}

static inline double yaw_of(vec3 direction)
{
    return atan2_degrees(-direction.x, direction.z);
}

static inline double pitch_of(vec3 direction)
{
    return direction.y == 0 ? 0 : atan2_degrees(-direction.y, flat_length(direction));
}

typedef struct look_angles {
    double yaw, pitch;
} look_angles;

/* `run` is its flat length, for a caller who has that already. */
static inline look_angles angles_over(vec3 direction, double run)
{
    double_pair both = atan2_degrees_of_pair((double_pair){-direction.x, -direction.y},
                                             (double_pair){direction.z, run});
    return (look_angles){both[0], both[1]};
}

static inline look_angles angles_of(vec3 direction)
{
    return angles_over(direction, flat_length(direction));
}

/* One axis of a walk through the cells that a line crosses. Times run from 0 to 1 along it. */
typedef struct crossing {
    int cell;
    int step;
    double next_time;
    double time_per_cell;
} crossing;

static inline crossing crossing_from(double origin, double length)
{
    int start = floor_to_int(origin);
    if (length == 0)
        return (crossing){start, 0, INFINITY, 0};
    int step = 2 * (length > 0) - 1;
    double_pair times = (double_pair){start + (length > 0) - origin, step} / length;
    return (crossing){start, step, times[0], times[1]};
}

static inline void cross_into_next_cell(crossing *axis)
{
    axis->cell += axis->step;
    axis->next_time += axis->time_per_cell;
}

/* Crosses into the next cell of the three axes' walk, unless that is at `end_time` or later. */
static inline bool cross_soonest(crossing *x, crossing *y, crossing *z, double end_time)
{
    double sooner = lesser(x->next_time, y->next_time);
    if (lesser(z->next_time, sooner) >= end_time)
        return false;
    if (z->next_time < sooner)
        cross_into_next_cell(z);
    else if (x->next_time < y->next_time)
        cross_into_next_cell(x);
    else
        cross_into_next_cell(y);
    return true;
}
