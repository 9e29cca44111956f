/* Tiles, and the distances and directions between them. */
#pragma once

#include "core/integers.h"
#include "fray/fray.h"

#include <stdlib.h>

enum { BOARD_SIDE = 16, BOARD_TILES = BOARD_SIDE * BOARD_SIDE };

typedef fray_tile tile;

static inline int within(int value, int low, int high)
{
    return least(most(value, low), high);
}

static inline tile tile_at(int x, int y)
{
    return (tile){(int8_t)x, (int8_t)y};
}

static inline bool same_tile(tile a, tile b)
{
    return a.x == b.x && a.y == b.y;
}

static inline tile tile_plus(tile at, tile step)
{
    return tile_at(at.x + step.x, at.y + step.y);
}

static inline int tile_index(tile at)
{
    return at.y * BOARD_SIDE + at.x;
}

static inline bool is_on_grid(tile at)
{
    return (unsigned)(at.x | at.y) < BOARD_SIDE;
}

/* Counted in the four directions of a walk. */
static inline int steps_between(tile a, tile b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* Counted with diagonals. */
static inline int gap_between(tile a, tile b)
{
    return most(abs(a.x - b.x), abs(a.y - b.y));
}

/* The nearest of the eight directions, or no step for the same tile. */
static inline tile direction_of(tile from, tile to)
{
    int dx = to.x - from.x;
    int dy = to.y - from.y;
    return tile_at(2 * abs(dx) > abs(dy) ? (dx > 0) - (dx < 0) : 0,
                   2 * abs(dy) > abs(dx) ? (dy > 0) - (dy < 0) : 0);
}

/* East, south, west and north, for 0 to 3. */
static inline tile compass_step(int index)
{
    return tile_at((index == 0) - (index == 2), (index == 1) - (index == 3));
}
