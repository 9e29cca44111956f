/* What the height map says of the columns under a box, which spares a look at their blocks. */
#pragma once

#include "realtime/terrain.h"

typedef struct footprint {
    float top;       /* of the highest shape; INFINITY if it spans more than two columns each way */
    bool has_floor;  /* one of its corners is over a level floor at that height */
    bool is_covered; /* a medium may lie above that */
} footprint;

static inline float higher(float a, float b)
{
    return a > b ? a : b;
}

static inline int is_floor_at(const column *c, float top)
{
    return c->level & (c->top >= top);
}

__attribute__((always_inline)) static inline footprint
footprint_of_corners(const column *a, const column *b, const column *c, const column *d)
{
    float top = higher(higher(a->top, b->top), higher(c->top, d->top));
    bool has_floor =
        is_floor_at(a, top) | is_floor_at(b, top) | is_floor_at(c, top) | is_floor_at(d, top);
    return (footprint){top, .has_floor = has_floor};
}

/* The slow half of the next, for a wide rectangle, one outside the window, or a covered floor. */
footprint footprint_anywhere(const terrain *t, int west, int north, int east, int south);

__attribute__((always_inline)) static inline footprint
footprint_across(const terrain *t, int west, int north, int east, int south)
{
    ptrdiff_t first = window_column_index(&t->window, west, north);
    ptrdiff_t last = window_column_index(&t->window, east, south);
    if (first < 0 || last < 0 || ((east - west) | (south - north)) > 1)
        return footprint_anywhere(t, west, north, east, south);
    const column *north_west = &t->window.columns[first];
    const column *south_east = &t->window.columns[last];
    const column *north_east = north_west + (east - west);
    const column *south_west = south_east - (east - west);
    if (north_west->covered | north_east->covered | south_west->covered | south_east->covered)
        return footprint_anywhere(t, west, north, east, south);
    return footprint_of_corners(north_west, north_east, south_west, south_east);
}

__attribute__((always_inline)) static inline footprint footprint_of(const terrain *t, box space)
{
    return footprint_across(t, floor_to_int(space.min.x), floor_to_int(space.min.z),
                            floor_to_int(space.max.x), floor_to_int(space.max.z));
}
