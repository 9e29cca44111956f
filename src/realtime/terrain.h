/* The blocks of a match: an arena and a scenario's own blocks, built once into an immutable grid
 * that all its matches share, and seen through the changes that one match has made. Every rule
 * reads blocks through terrain_at. */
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
    bool solid : 1, whole : 1, replaceable : 1; /* see is_solid and the two after it */
    float depth;      /* the share of the cell's height that the medium fills */
    float resistance; /* to blasts, with any water in it */
    const block_type *type;
    const block_traits *traits;
} block_kind;

enum { FLUID_LEVELS = 16, FALLING_LEVEL = 8, MAX_ANCHOR_CHARGES = 4 };

/* Every terrain starts with the kinds that the rules can make. Those that items place follow. */
enum {
    AIR_KIND,
    GROUND_KIND,
    WATER_KIND, /* a source; then one for each level of flowing water */
    LAVA_KIND = WATER_KIND + FLUID_LEVELS,
    ANCHOR_KIND = LAVA_KIND + FLUID_LEVELS, /* empty; then one for each charge */
    FIRE_KIND = ANCHOR_KIND + MAX_ANCHOR_CHARGES + 1,
    OBSIDIAN_KIND,
    COBBLESTONE_KIND,
    STONE_KIND,
    FIXED_KINDS,
};

/* How far above its cell's bottom a block that is no level floor may reach. */
#define ROUGH_TOP_BLOCKS 1.5F

/* A column seen from above. Most of a fight is on open floor, where this answers for all of it. */
typedef struct column {
    float top;        /* no block above it has a shape or a medium */
    bool level : 1;   /* it is a dry, solid surface from edge to edge */
    bool covered : 1; /* it would be, ROUGH_TOP_BLOCKS lower, but for one cell of a medium */
    bool snared : 1;  /* and that is a web or a fire */

    /* This row and the next to the south are one level floor for at least so many columns, from
     * here eastward. Only a window keeps this true, and it never counts past the window's edge. */
    uint8_t floor_width;

    /* From the bottom of the grid, so many whole blocks, and then at least so many empty cells.
     * They answer for walls, and for ground under trees. They are 0 once a match changes the
     * column. */
    uint8_t solid_cells, open_cells;
} column;

static inline bool are_one_floor(column a, column b)
{
    return a.level & b.level && a.top == b.top;
}

enum { MAX_FLOOR_WIDTH = 8 }; /* which bounds what a change of one block must work out again */

/* For a column of a box of that size, given that the width is right in the one to its east. */
uint8_t measure_floor(const column *columns, cell size, int dx, int dz);

enum { FEATURE_SQUARE_BITS = 2 }; /* so a square is wider than half of any body */

/* A box of cells, and the columns that pass through it, each laid out as a terrain's grid is. */
typedef struct terrain_window {
    cell min, size;
    const uint16_t *cells;
    const column *columns;
} terrain_window;

typedef struct terrain {
    cell min;              /* of the grid. Outside it there is air, and ground below y = 0 */
    cell size;             /* 0 when no block was placed */
    const uint16_t *cells; /* indices into `kinds`: x varies fastest, then z */
    const block_kind *kinds;
    const column *columns; /* x varies fastest; one more at the end stands for all outside */

    /* What can be read as it now is, with no search: the grid, until a match changes a block, and
     * from then on that match's copy of the place. */
    terrain_window window;

    int sky_y; /* there is only air at this height and above */

    bool has_tall_blocks; /* fences and walls reach into the cell above */
    bool has_media;
    bool has_special_floors; /* slippery or slow */
    bool has_anchors, has_ladders;

    /* A large world has media and special floors somewhere, but seldom near. This has a flag for
     * each square of columns, and a border of them, set if it or one beside it has any. It may be
     * NULL. */
    uint16_t feature_squares_across;
    const bool *features;

    /* The rest is zero in the shared terrain, and in a match that has changed nothing. */
    bool altered;
    const struct block_changes *changes;
    const block_kind *supposed; /* see terrain_supposing */
    cell supposed_at;
} terrain;

/* What was built at a height, anywhere outside the grid. */
static inline uint16_t kind_outside(int y)
{
    return y < 0 && y >= WORLD_MIN_Y ? GROUND_KIND : AIR_KIND;
}

/* A cell's index in a box, or -1 if it is outside. */
static inline ptrdiff_t index_in_box(cell min, cell size, int x, int y, int z)
{
    unsigned dx = (unsigned)(x - min.x);
    unsigned dy = (unsigned)(y - min.y);
    unsigned dz = (unsigned)(z - min.z);
    if (dx < (unsigned)size.x && dy < (unsigned)size.y && dz < (unsigned)size.z)
        return (dy * (unsigned)size.z + dz) * (unsigned)size.x + dx;
    return -1;
}

/* As it was built, whatever has changed since. */
static inline const block_kind *terrain_built_at(const terrain *t, int x, int y, int z)
{
    ptrdiff_t index = index_in_box(t->min, t->size, x, y, z);
    return &t->kinds[index >= 0 ? t->cells[index] : kind_outside(y)];
}

/* The same for `count` cells from `first` eastward, as indices into the kinds. */
void terrain_built_row(const terrain *t, cell first, int count, uint16_t *out);

/* The column that stands for all those outside the grid. */
static inline const column *column_outside(const terrain *t)
{
    return &t->columns[(ptrdiff_t)t->size.x * t->size.z];
}

static inline const column *terrain_built_column_at(const terrain *t, int x, int z)
{
    unsigned dx = (unsigned)(x - t->min.x);
    unsigned dz = (unsigned)(z - t->min.z);
    unsigned width = (unsigned)t->size.x;
    unsigned depth = (unsigned)t->size.z;
    return &t->columns[dx < width && dz < depth ? dz * width + dx : depth * width];
}

static inline column terrain_built_column(const terrain *t, int x, int z)
{
    return *terrain_built_column_at(t, x, z);
}

/* The same for `count` columns from (x, z) eastward. */
void terrain_built_columns(const terrain *t, int x, int z, int count, column *out);

/* The slow ways of terrain_at, terrain_column and terrain_row, for what lies outside the window. */
__attribute__((pure)) const block_kind *terrain_altered_at(const terrain *t, int x, int y, int z);
__attribute__((pure)) column terrain_altered_column(const terrain *t, int x, int z);
void terrain_copy_row(const terrain *t, cell first, int count, uint16_t *out);

static inline const block_kind *terrain_at(const terrain *t, int x, int y, int z)
{
    ptrdiff_t index = index_in_box(t->window.min, t->window.size, x, y, z);
    if (index >= 0)
        return &t->kinds[t->window.cells[index]];
    return t->altered ? terrain_altered_at(t, x, y, z) : &t->kinds[kind_outside(y)];
}

/* `count` cells from `first` eastward, as indices into the kinds. They are read in place if the
 * window has them all, and are otherwise copied to `spare`. */
static inline const uint16_t *terrain_row(const terrain *t, cell first, int count, uint16_t *spare)
{
    ptrdiff_t index = index_in_box(t->window.min, t->window.size, first.x, first.y, first.z);
    if (index >= 0 && first.x + count <= t->window.min.x + t->window.size.x)
        return &t->window.cells[index];
    terrain_copy_row(t, first, count, spare);
    return spare;
}

/* -1 outside the window. The column to the east is the next, and rows are `size.x` apart. */
static inline ptrdiff_t window_column_index(const terrain_window *window, int x, int z)
{
    unsigned dx = (unsigned)(x - window->min.x);
    unsigned dz = (unsigned)(z - window->min.z);
    if (dx < (unsigned)window->size.x && dz < (unsigned)window->size.z)
        return dz * (unsigned)window->size.x + dx;
    return -1;
}

/* NULL unless the eight round it are in the window too. */
static inline const column *window_column_amid(const terrain_window *window, int x, int z)
{
    int dx = x - window->min.x;
    int dz = z - window->min.z;
    bool is_amid = dx > 0 && dx < window->size.x - 1 && dz > 0 && dz < window->size.z - 1;
    return is_amid ? &window->columns[dz * window->size.x + dx] : NULL;
}

/* The slow half of the next, for a rectangle that begins outside the window. */
__attribute__((pure)) const column *floor_beyond_grid(const terrain *t, int west, int north,
                                                      int east, int south);

/* A column of the level floor that covers a rectangle. NULL says nothing. */
static inline const column *floor_across(const terrain *t, int west, int north, int east, int south)
{
    ptrdiff_t corner = window_column_index(&t->window, west, north);
    if (corner < 0)
        return floor_beyond_grid(t, west, north, east, south);
    const column *row = &t->window.columns[corner];
    for (int z = north + 1; row->floor_width > east - west; z++, row += t->window.size.x)
        if (z >= south)
            return row;
    return NULL;
}

/* The same for a column and the eight round it. */
static inline const column *floor_around(const terrain *t, int x, int z)
{
    return floor_across(t, x - 1, z - 1, x + 1, z + 1);
}

/* The same for a rectangle within two columns each way, as a body and its move usually are. */
static inline const column *broad_floor_under(const terrain *t, vec3 min, vec3 max)
{
    double west = floor_of(min.x);
    double north = floor_of(min.z);
    const column *floor = floor_across(t, (int)west, (int)north, (int)west + 1, (int)north + 1);
    return floor && max.x < west + 2 && max.z < north + 2 ? floor : NULL;
}

static inline column terrain_column(const terrain *t, int x, int z)
{
    ptrdiff_t index = window_column_index(&t->window, x, z);
    if (index >= 0)
        return t->window.columns[index];
    return t->altered ? terrain_altered_column(t, x, z) : *column_outside(t);
}

static inline const block_kind *terrain_in(const terrain *t, cell at)
{
    return terrain_at(t, at.x, at.y, at.z);
}

/* The block's place among the kinds, if it is one of `count` from `first` on, or else -1. That is
 * a fluid's level, or an anchor's charges. */
static inline int kind_among(const terrain *t, const block_kind *block, int first, int count)
{
    int offset = block->state - t->kinds[first].state;
    return offset >= 0 && offset < count ? offset : -1;
}

/* 0 for a source, 1 to 7 as it thins, 8 and up falling; -1 if the block is not water or lava. */
static inline int fluid_level(const terrain *t, const block_kind *block)
{
    return kind_among(t, block, block->medium == MEDIUM_LAVA ? LAVA_KIND : WATER_KIND,
                      FLUID_LEVELS);
}

/* -1 if the block is no anchor. */
static inline int anchor_charges(const terrain *t, const block_kind *block)
{
    return kind_among(t, block, ANCHOR_KIND, MAX_ANCHOR_CHARGES + 1);
}

/* Whether it has a flat top, level with the top of its cell, that fire can stand on. */
static inline bool is_solid(const block_kind *block)
{
    return block->solid;
}

static inline bool fills_its_cell(const block_kind *block)
{
    return block->whole;
}

/* Air, fire, a fluid or a plant: a block that is placed there takes its place. */
static inline bool is_replaceable(const block_kind *block)
{
    return block->replaceable;
}

/* Sideways or down, like a piston's arm. A line that is walked cell by cell may miss that part. */
static inline bool juts_out(box part)
{
    return part.min.x < 0 || part.min.y < 0 || part.min.z < 0 || part.max.x > 1 || part.max.z > 1;
}

typedef enum block_face {
    FACE_DOWN,
    FACE_UP,
    FACE_NORTH,
    FACE_SOUTH,
    FACE_WEST,
    FACE_EAST,
    FACE_COUNT,
} block_face; /* numbered as the protocol numbers them */

static inline cell cell_beside(cell at, block_face face)
{
    return (cell){at.x + (face == FACE_EAST) - (face == FACE_WEST),
                  at.y + (face == FACE_UP) - (face == FACE_DOWN),
                  at.z + (face == FACE_SOUTH) - (face == FACE_NORTH)};
}

/* The six blocks beside a cell, by face. */
static inline void terrain_beside(const terrain *t, cell at, const block_kind *out[FACE_COUNT])
{
    cell min = t->window.min;
    cell size = t->window.size;
    ptrdiff_t low = index_in_box(min, size, at.x - 1, at.y - 1, at.z - 1);
    bool is_amid = low >= 0 && index_in_box(min, size, at.x + 1, at.y + 1, at.z + 1) >= 0;
#pragma GCC unroll 6
    for (block_face face = 0; face < FACE_COUNT; face++) {
        cell in = cell_beside((cell){1, 1, 1}, face);
        int offset = (in.y * size.z + in.z) * size.x + in.x;
        out[face] = is_amid ? &t->kinds[t->window.cells[low + offset]]
                            : terrain_in(t, cell_beside(at, face));
    }
}

static inline vec3 cell_corner(cell at)
{
    return (vec3){at.x, at.y, at.z};
}

static inline vec3 cell_centre(cell at)
{
    return (vec3){at.x + 0.5, at.y + 0.5, at.z + 0.5};
}

static inline box cell_box(cell at)
{
    return box_moved((box){.max = {1, 1, 1}}, cell_corner(at));
}

static inline bool cell_is_in_world(cell at)
{
    return at.y >= WORLD_MIN_Y && at.y <= WORLD_MAX_Y && at.x >= -WORLD_RADIUS &&
           at.x <= WORLD_RADIUS && at.z >= -WORLD_RADIUS && at.z <= WORLD_RADIUS;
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

/* False only if a body there can be in no medium, and on no special floor. */
static inline bool features_may_be_near(const terrain *t, vec3 feet)
{
    if (!t->features || t->altered)
        return true;
    unsigned dx = (unsigned)(floor_to_int(feet.x) - t->min.x);
    unsigned dz = (unsigned)(floor_to_int(feet.z) - t->min.z);
    return dx >= (unsigned)t->size.x || dz >= (unsigned)t->size.z ||
           t->features[((dz >> FEATURE_SQUARE_BITS) + 1) * t->feature_squares_across +
                       (dx >> FEATURE_SQUARE_BITS) + 1];
}

/* The grid's far corner, which is inside it. */
static inline cell terrain_max(const terrain *t)
{
    return (cell){t->min.x + t->size.x - 1, t->min.y + t->size.y - 1, t->min.z + t->size.z - 1};
}

/* The kind for a state that some item places. */
const block_kind *terrain_kind_of(const terrain *t, block_state placed);

/* Sets the `has_` flags that such a block calls for. */
void terrain_note_kind(terrain *t, const block_kind *kind);

/* Works a column out afresh, given that nothing in it is above `highest_y`. */
column terrain_survey(const terrain *t, int x, int z, int highest_y);

/* A view in which one block is different, for asking what would happen. It lasts as long as `t`
 * does not change. */
terrain terrain_supposing(const terrain *t, cell at, const block_kind *kind);

/* Grows `bounds` to hold the box from `min` to `max`. */
void fill_enclose(block_fill *bounds, cell min, cell max);

/* Sets only `min` and `size`, checking the limits. */
bool terrain_measure(reader *r, const arena *base, block_fills extra, terrain *out);

/* A terrain that is painted cell by cell, for worlds that are generated. */
typedef struct terrain_draft {
    terrain *made;
    struct terrain_builder *builder;
    uint16_t *cells;
    int16_t *ceilings; /* the highest cell that has been set in each column */
    bool *features;
} terrain_draft;

/* A grid of air, with air all round it. */
bool terrain_draft_begin(reader *r, const realtime_content *content, cell min, cell size,
                         terrain_draft *out);

/* Outside the grid it does nothing. */
void terrain_draft_set(terrain_draft *draft, cell at, block_state state);

const terrain *terrain_draft_finish(terrain_draft *draft);

/* Builds `base` with `extra` set into it. */
bool terrain_build(reader *r, const realtime_content *content, const arena *base, block_fills extra,
                   terrain *out);
