/* The blocks that one match has changed. A brick of 8 x 8 x 8 cells is copied from the shared
 * terrain when one of them first changes, and a tile of 8 x 8 columns holds the height map above
 * its bricks. A window round the first change holds the same again, laid out flat, since nearly all
 * of a fight is there. Rules change blocks through set_block (block_updates.h), which also reports
 * it. */
#pragma once

#include "realtime/terrain.h"

enum {
    BRICK_BITS = 3,
    BRICK_SIDE = 1 << BRICK_BITS,
    BRICK_CELLS = BRICK_SIDE * BRICK_SIDE * BRICK_SIDE,
    BRICK_LAYERS = (WORLD_MAX_Y - WORLD_MIN_Y + 1) / BRICK_SIDE,

    /* Once either is used up, cells outside the bricks in use can no longer change. */
    MAX_BRICKS = 512,
    MAX_TILES = 256,
    TILE_BUCKETS = 1024,

    WINDOW_SIDE = 48,
    WINDOW_HEIGHT = 16,
};

/* What a block remembers of how it came to be: one more than the seat of the fighter behind it,
 * or 0 for nobody and for seats too high to fit, and whether it is a fluid that must not flow. */
typedef uint8_t block_mark;
enum { MARK_STILL = 0x80, MARK_OWNER = 0x7f };

typedef struct brick {
    cell min;
    uint16_t kinds[BRICK_CELLS]; /* x varies fastest, then z */
    block_mark marks[BRICK_CELLS];
} brick;

typedef struct brick_tile {
    int x, z;                      /* of its low corner */
    uint16_t bricks[BRICK_LAYERS]; /* one more than an index; 0 where nothing has changed */
    column columns[BRICK_SIDE * BRICK_SIDE];
} brick_tile;

/* With both counts at 0, nothing else in it is read, so nothing else need be cleared. */
typedef struct block_changes {
    int tile_count, brick_count;
    uint16_t buckets[TILE_BUCKETS]; /* one more than a tile's index, by open addressing */
    uint16_t window_cells[WINDOW_HEIGHT * WINDOW_SIDE * WINDOW_SIDE];
    column window_columns[WINDOW_SIDE * WINDOW_SIDE];
    brick_tile tiles[MAX_TILES];
    brick bricks[MAX_BRICKS];
} block_changes;

/* Whether the cell is in the world, and there is room to change it. */
bool changes_have_room(const block_changes *changes, cell at);

/* Changes a cell for which there is room, and keeps `view` true to it. */
void changes_put(block_changes *changes, terrain *view, cell at, const block_kind *kind,
                 block_mark mark);

block_mark changes_mark_at(const block_changes *changes, cell at);

/* Leaves the seat's blocks with no owner. */
void changes_disown(block_changes *changes, int seat);

/* `view` is a copy of the one that sees `from`, and is turned to see `to`. */
void changes_copy(block_changes *to, terrain *view, const block_changes *from);

/* Calls `visit` for each cell that is not as the terrain was built, or that has a mark. */
typedef void change_visitor(void *context, cell at, const block_kind *kind, block_mark mark);
void terrain_each_change(const terrain *t, change_visitor *visit, void *context);
