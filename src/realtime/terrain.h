/* The blocks of a match: an arena and a scenario's own blocks, built once into an immutable grid
 * that all its matches share. Every rule reads blocks through terrain_at. */
#pragma once

#include "realtime/content.h"

enum {
    MAX_TERRAIN_CELLS = 1 << 24, /* in the box that holds every placed block */
    MAX_FILLED_CELLS = 1 << 26,  /* over all fills, overlaps counted again */
};

typedef enum side { SIDE_EAST, SIDE_SOUTH, SIDE_WEST, SIDE_NORTH } side;

/* All that the rules need to know about one block state. */
typedef struct block_kind {
    block_shape shape;
    float bottom, top; /* of the shape as a whole; both 0 if it has none */
    float slipperiness;
    float speed_factor;
    medium medium;
    block_state state;
    /* For a door, a ladder and the like, which leave room for a body: the sides that they close, as
     * bits. Otherwise 0. */
    uint8_t panels;
} block_kind;

enum { AIR_KIND, GROUND_KIND };

/* A column seen from above. Most of a fight is on open floor, where this answers for all of it. */
typedef struct column {
    float top;  /* nothing but air is above it */
    bool level; /* it is a dry, solid surface from edge to edge */
} column;

typedef struct terrain {
    cell min;              /* of the grid. Outside it there is air, and ground below y = 0 */
    cell size;             /* 0 when no block was placed */
    const uint16_t *cells; /* indices into `kinds`: x varies fastest, then z */
    const block_kind *kinds;
    const column *columns; /* x varies fastest; one more at the end stands for all outside */
    bool has_tall_blocks;  /* fences and walls reach into the cell above */
    bool has_media;
    bool has_special_floors; /* slippery or slow */
} terrain;

static inline const block_kind *terrain_at(const terrain *t, int x, int y, int z)
{
    unsigned dx = (unsigned)(x - t->min.x);
    unsigned dy = (unsigned)(y - t->min.y);
    unsigned dz = (unsigned)(z - t->min.z);
    if (dx < (unsigned)t->size.x && dy < (unsigned)t->size.y && dz < (unsigned)t->size.z)
        return &t->kinds[t->cells[(dy * (unsigned)t->size.z + dz) * (unsigned)t->size.x + dx]];
    return &t->kinds[y < 0 && y >= WORLD_MIN_Y ? GROUND_KIND : AIR_KIND];
}

static inline column terrain_column(const terrain *t, int x, int z)
{
    unsigned dx = (unsigned)(x - t->min.x);
    unsigned dz = (unsigned)(z - t->min.z);
    unsigned width = (unsigned)t->size.x;
    unsigned depth = (unsigned)t->size.z;
    return t->columns[dx < width && dz < depth ? dz * width + dx : depth * width];
}

static inline cell cell_at(vec3 point)
{
    return (cell){floor_to_int(point.x), floor_to_int(point.y), floor_to_int(point.z)};
}

static inline const block_kind *terrain_at_point(const terrain *t, vec3 point)
{
    cell at = cell_at(point);
    return terrain_at(t, at.x, at.y, at.z);
}

/* The grid's far corner, which is inside it. */
static inline cell terrain_max(const terrain *t)
{
    return (cell){t->min.x + t->size.x - 1, t->min.y + t->size.y - 1, t->min.z + t->size.z - 1};
}

/* Grows `bounds` to hold the box from `min` to `max`. */
void fill_enclose(block_fill *bounds, cell min, cell max);

/* Sets only `min` and `size`, checking the limits. */
bool terrain_measure(reader *r, const arena *base, block_fills extra, terrain *out);

/* Builds `base` with `extra` set into it. */
bool terrain_build(reader *r, const realtime_content *content, const arena *base, block_fills extra,
                   terrain *out);
