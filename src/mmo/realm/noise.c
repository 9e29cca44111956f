#include "mmo/realm/noise.h"

#include "core/maths.h"

/* The slope that a corner of the lattice has, followed for (dx, dz). */
static double lean(uint64_t bits, double dx, double dz)
{
    const double to_unit = 1.0 / 127.5;
    return ((double)(bits & 255) * to_unit - 1) * dx +
           ((double)(bits >> 8 & 255) * to_unit - 1) * dz;
}

static double ease(double from, double to, double t)
{
    return from + (to - from) * t * t * t * (t * (t * 6 - 15) + 10);
}

double noise_at(uint64_t seed, int layer, double x, double z, double blocks)
{
    const double to_full_range = 2.2;
    /* Turned and shifted, so that no layer's lattice lines up with the blocks or with another's. */
    double u = (0.8 * x + 0.6 * z) / blocks + 0.37 * layer;
    double v = (0.8 * z - 0.6 * x) / blocks + 0.61 * layer;
    int i = floor_to_int(u);
    int j = floor_to_int(v);
    u -= i;
    v -= j;
    double near = ease(lean(bits_at(seed, i, layer, j), u, v),
                       lean(bits_at(seed, i + 1, layer, j), u - 1, v), u);
    double far = ease(lean(bits_at(seed, i, layer, j + 1), u, v - 1),
                      lean(bits_at(seed, i + 1, layer, j + 1), u - 1, v - 1), u);
    return ease(near, far, v) * to_full_range;
}
