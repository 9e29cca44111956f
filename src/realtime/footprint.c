#include "realtime/footprint.h"

static column uncovered(column c)
{
    return c.covered ? (column){c.top - ROUGH_TOP_BLOCKS, .level = true} : c;
}

/* Not inline, so that the usual footprint does not pay for its registers. */
__attribute__((noinline)) footprint footprint_anywhere(const terrain *t, int west, int north,
                                                       int east, int south)
{
    if (east - west > 1 || south - north > 1)
        return (footprint){.top = INFINITY};
    column corners[] = {terrain_column(t, west, north), terrain_column(t, east, north),
                        terrain_column(t, west, south), terrain_column(t, east, south)};
    bool is_covered = false;
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        is_covered |= corners[i].covered;
        corners[i] = uncovered(corners[i]);
    }
    footprint shapes = footprint_of_corners(&corners[0], &corners[1], &corners[2], &corners[3]);
    shapes.is_covered = is_covered;
    return shapes;
}
