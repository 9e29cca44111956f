#include "realtime/block_changes.h"

#include "core/integers.h"

#include <string.h>

static int within(int coordinate)
{
    return (int)((unsigned)coordinate % BRICK_SIDE);
}

static int corner_of(int coordinate)
{
    return coordinate - within(coordinate);
}

static int layer_of(int y)
{
    return (int)((unsigned)(y - WORLD_MIN_Y) / BRICK_SIDE);
}

static int column_index(int x, int z)
{
    return within(z) * BRICK_SIDE + within(x);
}

static int cell_index(cell at)
{
    return within(at.y) * BRICK_SIDE * BRICK_SIDE + column_index(at.x, at.z);
}

static cell cell_of(const brick *b, int index)
{
    return (cell){b->min.x + index % BRICK_SIDE, b->min.y + index / (BRICK_SIDE * BRICK_SIDE),
                  b->min.z + index / BRICK_SIDE % BRICK_SIDE};
}

/* The bucket that has a column's tile, or the empty one where it would go. Tiles within 256 blocks
 * of each other never share one. */
static inline unsigned bucket_of(const block_changes *changes, int x, int z)
{
    const unsigned row = 32;
    unsigned bucket = ((unsigned)z >> BRICK_BITS) % row * row + ((unsigned)x >> BRICK_BITS) % row;
    for (; changes->buckets[bucket]; bucket = (bucket + 1) % TILE_BUCKETS) {
        const brick_tile *tile = &changes->tiles[changes->buckets[bucket] - 1];
        if (tile->x == corner_of(x) && tile->z == corner_of(z))
            break;
    }
    return bucket;
}

/* These two give -1 where nothing has changed. */
static inline int tile_index(const block_changes *changes, int x, int z)
{
    return changes && changes->tile_count > 0 ? changes->buckets[bucket_of(changes, x, z)] - 1 : -1;
}

/* Forced inline: a call would pass the cell through memory, which stalls every look-up. */
__attribute__((always_inline)) static inline int brick_index(const block_changes *changes, cell at)
{
    int tile = at.y < WORLD_MIN_Y || at.y > WORLD_MAX_Y ? -1 : tile_index(changes, at.x, at.z);
    return tile < 0 ? -1 : changes->tiles[tile].bricks[layer_of(at.y)] - 1;
}

const block_kind *terrain_altered_at(const terrain *t, int x, int y, int z)
{
    cell at = {x, y, z};
    if (t->supposed && cells_match(at, t->supposed_at))
        return t->supposed;
    int index = brick_index(t->changes, at);
    return index < 0 ? terrain_built_at(t, x, y, z)
                     : &t->kinds[t->changes->bricks[index].kinds[cell_index(at)]];
}

void terrain_copy_row(const terrain *t, cell first, int count, uint16_t *out)
{
    terrain_built_row(t, first, count, out);
    int end = first.x + count;
    for (cell at = first; at.x < end; at.x = corner_of(at.x) + BRICK_SIDE) {
        int index = brick_index(t->changes, at);
        int width = least(BRICK_SIDE - within(at.x), end - at.x);
        if (index >= 0)
            memcpy(&out[at.x - first.x], &t->changes->bricks[index].kinds[cell_index(at)],
                   (size_t)width * sizeof *out);
    }
    cell at = t->supposed_at;
    ptrdiff_t index = index_in_box(first, (cell){count, 1, 1}, at.x, at.y, at.z);
    if (t->supposed && index >= 0)
        out[index] = (uint16_t)(t->supposed - t->kinds);
}

static column column_as_changed(const terrain *t, int x, int z)
{
    int tile = tile_index(t->changes, x, z);
    return tile < 0 ? terrain_built_column(t, x, z)
                    : t->changes->tiles[tile].columns[column_index(x, z)];
}

column terrain_altered_column(const terrain *t, int x, int z)
{
    column found = column_as_changed(t, x, z);
    if (t->supposed && x == t->supposed_at.x && z == t->supposed_at.z)
        return (column){.top =
                            (float)greater(found.top, t->supposed_at.y + (double)ROUGH_TOP_BLOCKS)};
    return found;
}

terrain terrain_supposing(const terrain *t, cell at, const block_kind *kind)
{
    terrain view = *t;
    view.altered = true;
    view.window.size = (cell){0}; /* it knows nothing of that block */
    view.supposed = kind;
    view.supposed_at = at;
    view.sky_y = most(view.sky_y, at.y + 1);
    terrain_note_kind(&view, kind);
    return view;
}

bool changes_have_room(const block_changes *changes, cell at)
{
    if (!cell_is_in_world(at))
        return false;
    return brick_index(changes, at) >= 0 ||
           (changes->brick_count < MAX_BRICKS &&
            (changes->tile_count < MAX_TILES || tile_index(changes, at.x, at.z) >= 0));
}

static void look_through(terrain *view, const block_changes *changes)
{
    view->changes = changes;
    view->window.cells = changes->window_cells;
    view->window.columns = changes->window_columns;
}

static void end_floors_at_edges(column *columns)
{
    for (int dz = 0; dz < WINDOW_SIDE - 1; dz++, columns += WINDOW_SIDE)
        for (int dx = WINDOW_SIDE - MAX_FLOOR_WIDTH; dx < WINDOW_SIDE; dx++)
            columns[dx].floor_width = (uint8_t)least(columns[dx].floor_width, WINDOW_SIDE - dx);
    for (int dx = 0; dx < WINDOW_SIDE; dx++)
        columns[dx].floor_width = 0;
}

static void begin_changes(block_changes *changes, terrain *view, cell first)
{
    memset(changes->buckets, 0, sizeof changes->buckets);
    cell min = {first.x - WINDOW_SIDE / 2, first.y - WINDOW_HEIGHT / 2, first.z - WINDOW_SIDE / 2};
    uint16_t *row = changes->window_cells;
    for (int y = min.y; y < min.y + WINDOW_HEIGHT; y++)
        for (int z = min.z; z < min.z + WINDOW_SIDE; z++, row += WINDOW_SIDE)
            terrain_built_row(view, (cell){min.x, y, z}, WINDOW_SIDE, row);
    column *columns = changes->window_columns;
    for (int z = min.z; z < min.z + WINDOW_SIDE; z++, columns += WINDOW_SIDE)
        terrain_built_columns(view, min.x, z, WINDOW_SIDE, columns);
    end_floors_at_edges(changes->window_columns);
    view->altered = true;
    view->window = (terrain_window){min, .size = {WINDOW_SIDE, WINDOW_HEIGHT, WINDOW_SIDE}};
    look_through(view, changes);
}

static brick_tile *claim_tile(block_changes *changes, const terrain *t, int x, int z)
{
    uint16_t *bucket = &changes->buckets[bucket_of(changes, x, z)];
    if (*bucket)
        return &changes->tiles[*bucket - 1];
    brick_tile *tile = &changes->tiles[changes->tile_count++];
    *bucket = (uint16_t)changes->tile_count;
    *tile = (brick_tile){.x = corner_of(x), .z = corner_of(z)};
    for (int i = 0; i < BRICK_SIDE * BRICK_SIDE; i += BRICK_SIDE)
        terrain_built_columns(t, tile->x, tile->z + i / BRICK_SIDE, BRICK_SIDE, &tile->columns[i]);
    return tile;
}

static brick *claim_brick(block_changes *changes, const terrain *t, brick_tile *tile, int y)
{
    uint16_t *number = &tile->bricks[layer_of(y)];
    if (*number)
        return &changes->bricks[*number - 1];
    brick *b = &changes->bricks[changes->brick_count++];
    b->min = (cell){tile->x, corner_of(y), tile->z};
    for (int i = 0; i < BRICK_CELLS; i += BRICK_SIDE) {
        uint16_t spare[BRICK_SIDE];
        memcpy(&b->kinds[i], terrain_row(t, cell_of(b, i), BRICK_SIDE, spare), sizeof spare);
    }
    memset(b->marks, 0, sizeof b->marks);
    *number = (uint16_t)changes->brick_count;
    return b;
}

/* After one of the window's columns has changed: in its row and the one to the north, and westward
 * for as long as that makes a difference. */
static void remeasure_floors(column *columns, int changed_dx, int changed_dz)
{
    const cell size = {WINDOW_SIDE, WINDOW_HEIGHT, WINDOW_SIDE};
    for (int dz = most(changed_dz - 1, 0); dz <= changed_dz; dz++) {
        for (int dx = changed_dx; dx >= 0; dx--) {
            uint8_t *width = &columns[dz * WINDOW_SIDE + dx].floor_width;
            uint8_t before = *width;
            *width = measure_floor(columns, size, dx, dz);
            if (*width == before && dx < changed_dx)
                break;
        }
    }
}

void changes_put(block_changes *changes, terrain *view, cell at, const block_kind *kind,
                 block_mark mark)
{
    if (changes->tile_count == 0)
        begin_changes(changes, view, at);
    brick_tile *tile = claim_tile(changes, view, at.x, at.z);
    brick *b = claim_brick(changes, view, tile, at.y);
    b->kinds[cell_index(at)] = (uint16_t)(kind - view->kinds);
    b->marks[cell_index(at)] = mark;
    ptrdiff_t window_cell = index_in_box(view->window.min, view->window.size, at.x, at.y, at.z);
    if (window_cell >= 0)
        changes->window_cells[window_cell] = b->kinds[cell_index(at)];
    terrain_note_kind(view, kind);
    view->sky_y = most(view->sky_y, at.y + 1);

    column *above = &tile->columns[column_index(at.x, at.z)];
    column now = terrain_survey(view, at.x, at.z, floor_to_int(greater(above->top, at.y)));
    if (now.level == above->level && now.covered == above->covered && now.snared == above->snared &&
        now.top == above->top && above->solid_cells == 0)
        return;
    bool was_level = above->level;
    *above = now;
    ptrdiff_t window_column = window_column_index(&view->window, at.x, at.z);
    if (window_column < 0)
        return;
    changes->window_columns[window_column] = now;
    if (was_level || now.level)
        remeasure_floors(changes->window_columns, at.x - view->window.min.x,
                         at.z - view->window.min.z);
}

block_mark changes_mark_at(const block_changes *changes, cell at)
{
    int index = brick_index(changes, at);
    return index < 0 ? 0 : changes->bricks[index].marks[cell_index(at)];
}

void changes_disown(block_changes *changes, int seat)
{
    for (brick *b = changes->bricks; b < changes->bricks + changes->brick_count; b++)
        for (int i = 0; i < BRICK_CELLS; i++)
            if ((b->marks[i] & MARK_OWNER) == seat + 1)
                b->marks[i] &= MARK_STILL;
}

void changes_copy(block_changes *to, terrain *view, const block_changes *from)
{
    to->tile_count = from->tile_count;
    to->brick_count = from->brick_count;
    if (from->tile_count == 0)
        return;
    memcpy(to->buckets, from->buckets, sizeof to->buckets);
    memcpy(to->window_cells, from->window_cells, sizeof to->window_cells);
    memcpy(to->window_columns, from->window_columns, sizeof to->window_columns);
    memcpy(to->tiles, from->tiles, (size_t)from->tile_count * sizeof *to->tiles);
    memcpy(to->bricks, from->bricks, (size_t)from->brick_count * sizeof *to->bricks);
    look_through(view, to);
}

void terrain_each_change(const terrain *t, change_visitor *visit, void *context)
{
    for (int index = 0; t->changes && index < t->changes->brick_count; index++) {
        const brick *b = &t->changes->bricks[index];
        for (int i = 0; i < BRICK_CELLS; i++) {
            cell at = cell_of(b, i);
            const block_kind *kind = &t->kinds[b->kinds[i]];
            if (b->marks[i] || kind->state != terrain_built_at(t, at.x, at.y, at.z)->state)
                visit(context, at, kind, b->marks[i]);
        }
    }
}
