/* Where a mob can walk. It climbs one block, drops three, swims, and keeps out of fire and lava. */
#pragma once

#include "realtime/fighter.h"
#include "realtime/terrain.h"

enum { PATH_TURNS = 12, PATH_SEARCH_COLUMNS = 320 };

/* The columns at which a way turns, nearest first. A longer way is cut short, and found again. */
typedef struct mob_path {
    struct {
        int x, z;
    } turns[PATH_TURNS];
    uint8_t count, next;
    bool falls_short;
} mob_path;

/* The height at which `walker` would stand in a column, coming from `from_y` beside it, or NAN. */
double mob_footing(const terrain *t, const body *walker, int x, int z, double from_y);

/* Whether it can walk straight to a point. */
bool mob_way_is_straight(const terrain *t, const body *walker, vec3 to);

/* A way to a point, or to as near it as a search of PATH_SEARCH_COLUMNS comes. */
mob_path mob_find_path(const terrain *t, const body *walker, vec3 to);
