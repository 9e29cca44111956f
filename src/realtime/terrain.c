#include "realtime/terrain.h"

#include "core/integers.h"

#include <stdlib.h>
#include <string.h>

typedef struct terrain_builder {
    const realtime_content *content;
    block_kind *kinds;
    uint16_t kind_count;
    uint16_t *kind_of_state; /* one more than the index; 0 until the state is first used */
} builder;

static uint8_t panels_of(block_shape shape)
{
    const double thickest = 0.2;
    unsigned panels = 0;
    for (int i = 0; i < shape.count; i++) {
        const box *part = &shape.boxes[i];
        unsigned sides = (unsigned)((part->min.x > 1 - thickest) << SIDE_EAST |
                                    (part->min.z > 1 - thickest) << SIDE_SOUTH |
                                    (part->max.x < thickest) << SIDE_WEST |
                                    (part->max.z < thickest) << SIDE_NORTH);
        if (!sides)
            return 0;
        panels |= sides;
    }
    return (uint8_t)panels;
}

void terrain_note_kind(terrain *t, const block_kind *kind)
{
    t->has_tall_blocks |= kind->top > 1;
    t->has_media |= kind->medium != MEDIUM_NONE;
    t->has_special_floors |= kind->slipperiness != ordinary_block.slipperiness ||
                             kind->speed_factor != ordinary_block.speed_factor;
    t->has_ladders |= kind->medium == MEDIUM_LADDER;
    t->has_anchors |= anchor_charges(t, kind) >= 0;
}

/* What follows from its shape, its medium and its type. */
static void classify(block_kind *kind)
{
    const box *parts = kind->shape.boxes;
    for (int i = 0; i < kind->shape.count; i++) {
        kind->bottom = (float)lesser(i == 0 ? 1 : kind->bottom, parts[i].min.y);
        kind->top = (float)greater(kind->top, parts[i].max.y);
    }
    bool is_fluid = kind->medium == MEDIUM_WATER || kind->medium == MEDIUM_LAVA;
    kind->panels = panels_of(kind->shape);
    kind->solid = kind->top == 1 && !kind->panels;
    kind->whole =
        kind->shape.count == 1 && vec3_length_squared(vec3_sub(parts->max, parts->min)) == 3;
    kind->replaceable = kind->shape.count == 0 && (is_fluid || kind->type->hardness == 0);
}

static uint16_t add_kind(builder *b, block_state state)
{
    const float water_resistance = 100;
    const block_type *type = block_type_of(state);
    int listed = TABLE_FIND(b->content->blocks, type->name);
    const block_traits *traits = listed < 0 ? &ordinary_block : &b->content->blocks.items[listed];
    bool soaked = traits->medium == MEDIUM_NONE && block_is_waterlogged(state);
    block_kind kind = {
        .shape = block_shape_of(state),
        .slipperiness = traits->slipperiness,
        .speed_factor = traits->speed_factor,
        .medium = soaked ? MEDIUM_WATER : traits->medium,
        .state = state,
        .resistance = (float)greater(type->resistance, soaked ? water_resistance : 0),
        .type = type,
        .traits = traits,
    };
    classify(&kind);
    int level = b->kind_count >= WATER_KIND && b->kind_count < ANCHOR_KIND
                    ? (b->kind_count - WATER_KIND) % FLUID_LEVELS
                    : 0;
    kind.depth = level > 0 && level < FALLING_LEVEL ? (float)(FALLING_LEVEL - level) / 9 : 1;
    b->kinds[b->kind_count++] = kind;
    b->kind_of_state[state] = b->kind_count;
    return b->kind_count - 1;
}

static uint16_t kind_for(builder *b, block_state state)
{
    return b->kind_of_state[state] ? b->kind_of_state[state] - 1 : add_kind(b, state);
}

static void add_states(builder *b, const char *name, int count)
{
    block_state first = block_type_named(name)->first_state;
    for (int i = 0; i < count; i++)
        add_kind(b, (block_state)(first + i));
}

/* In the order of the kinds' constants. */
static void add_makeable_kinds(builder *b, block_state ground)
{
    add_kind(b, AIR);
    add_kind(b, ground);
    add_states(b, "water", FLUID_LEVELS);
    add_states(b, "lava", FLUID_LEVELS);
    add_states(b, "respawn_anchor", MAX_ANCHOR_CHARGES + 1);
    add_kind(b, block_type_named("fire")->default_state);
    add_states(b, "obsidian", 1);
    add_states(b, "cobblestone", 1);
    add_states(b, "stone", 1);
    for (size_t i = 0; i < b->content->items.count; i++)
        kind_for(b, b->content->items.items[i].block);
}

const block_kind *terrain_kind_of(const terrain *t, block_state placed)
{
    const block_kind *kind = t->kinds;
    while (kind->state != placed)
        kind++;
    return kind;
}

static int64_t volume_of(const block_fill *fill)
{
    return (int64_t)(fill->max.x - fill->min.x + 1) * (fill->max.y - fill->min.y + 1) *
           (fill->max.z - fill->min.z + 1);
}

static const block_fill *fill_at(const arena *base, block_fills extra, size_t index)
{
    return index < base->blocks.count ? &base->blocks.items[index]
                                      : &extra.items[index - base->blocks.count];
}

void fill_enclose(block_fill *bounds, cell min, cell max)
{
    bounds->min = (cell){least(bounds->min.x, min.x), least(bounds->min.y, min.y),
                         least(bounds->min.z, min.z)};
    bounds->max =
        (cell){most(bounds->max.x, max.x), most(bounds->max.y, max.y), most(bounds->max.z, max.z)};
}

bool terrain_measure(reader *r, const arena *base, block_fills extra, terrain *out)
{
    size_t count = base->blocks.count + extra.count;
    const block_grid *grid = &base->grid;
    if (count == 0 && !grid->states)
        return true;
    block_fill bounds =
        grid->states ? (block_fill){grid->min, .max = grid_max(grid)} : *fill_at(base, extra, 0);
    int64_t filled = 0;
    for (size_t i = 0; i < count; i++) {
        const block_fill *fill = fill_at(base, extra, i);
        fill_enclose(&bounds, fill->min, fill->max);
        filled += volume_of(fill);
        if (volume_of(&bounds) > MAX_TERRAIN_CELLS)
            return error_at(r->error, fill->written_at,
                            "an arena's blocks must fit in a box of %d cells", MAX_TERRAIN_CELLS);
        if (filled > MAX_FILLED_CELLS)
            return error_at(r->error, fill->written_at, "an arena may set at most %d blocks",
                            MAX_FILLED_CELLS);
    }
    out->min = bounds.min;
    out->size = (cell){bounds.max.x - bounds.min.x + 1, bounds.max.y - bounds.min.y + 1,
                       bounds.max.z - bounds.min.z + 1};
    return true;
}

static int index_of(const terrain *t, int x, int y, int z)
{
    return ((y - t->min.y) * t->size.z + z - t->min.z) * t->size.x + x - t->min.x;
}

void terrain_built_row(const terrain *t, cell first, int count, uint16_t *out)
{
    for (int i = 0; i < count; i++)
        out[i] = kind_outside(first.y);
    int west = most(first.x, t->min.x);
    int width = least(first.x + count, t->min.x + t->size.x) - west;
    ptrdiff_t index = index_in_box(t->min, t->size, west, first.y, first.z);
    if (width > 0 && index >= 0)
        memcpy(out + (west - first.x), &t->cells[index], (size_t)width * sizeof *out);
}

void terrain_built_columns(const terrain *t, int x, int z, int count, column *out)
{
    const column outside = *column_outside(t);
    for (int i = 0; i < count; i++)
        out[i] = outside;
    int west = most(x, t->min.x);
    int width = least(x + count, t->min.x + t->size.x) - west;
    if (width > 0 && z >= t->min.z && z < t->min.z + t->size.z)
        memcpy(out + (west - x), terrain_built_column_at(t, west, z), (size_t)width * sizeof *out);
}

static void paint(const terrain *t, uint16_t *cells, cell min, cell max, uint16_t kind)
{
    for (int y = min.y; y <= max.y; y++)
        for (int z = min.z; z <= max.z; z++)
            for (int x = min.x; x <= max.x; x++)
                cells[index_of(t, x, y, z)] = kind;
}

static void paint_grid(builder *b, terrain *t, uint16_t *cells, const block_grid *grid)
{
    const block_state *state = grid->states;
    cell max = grid_max(grid);
    for (int y = grid->min.y; y <= max.y; y++)
        for (int z = grid->min.z; z <= max.z; z++)
            for (int x = grid->min.x; x <= max.x; x++, state++) {
                uint16_t kind = *state == AIR ? AIR_KIND : kind_for(b, *state);
                terrain_note_kind(t, &b->kinds[kind]);
                cells[index_of(t, x, y, z)] = kind;
            }
}

static size_t count_states(const block_grid *grid)
{
    uint64_t seen[(UINT16_MAX + 1) / 64] = {0};
    size_t count = 0;
    for (size_t i = 0; i < grid_volume(grid); i++) {
        uint64_t bit = UINT64_C(1) << grid->states[i] % 64;
        count += !(seen[grid->states[i] / 64] & bit);
        seen[grid->states[i] / 64] |= bit;
    }
    return count;
}

static bool is_empty(const block_kind *kind)
{
    return kind->shape.count == 0 && kind->medium == MEDIUM_NONE;
}

static column column_topped_by(const block_kind *kind, int y)
{
    if (is_empty(kind))
        return (column){.top = -INFINITY};
    const box *only = kind->shape.count == 1 ? kind->shape.boxes : NULL;
    bool level = only && kind->medium == MEDIUM_NONE && only->min.x == 0 && only->min.z == 0 &&
                 only->max.x == 1 && only->max.z == 1;
    return (column){(float)y + (level ? kind->top : ROUGH_TOP_BLOCKS), .level = level};
}

static column column_of_top_block(const terrain *t, int x, int y, int z, const block_kind *block)
{
    /* A post can stick up through a slab or a carpet. */
    if (t->has_tall_blocks && terrain_at(t, x, y - 1, z)->top > 1)
        return (column){.top = (float)y + ROUGH_TOP_BLOCKS};
    return column_topped_by(block, y);
}

static column column_ending_at(const terrain *t, int x, int y, int z)
{
    const block_kind *block = terrain_at(t, x, y, z);
    column seen = column_of_top_block(t, x, y, z, block);
    if (!seen.level && block->shape.count == 0) {
        column under = column_of_top_block(t, x, y - 1, z, terrain_at(t, x, y - 1, z));
        seen.covered = under.level && under.top + ROUGH_TOP_BLOCKS == seen.top;
        seen.snared = seen.covered && (block->medium == MEDIUM_WEB || block->medium == MEDIUM_FIRE);
    }
    return seen;
}

/* Looks only at the grid's own layers, and at the ground beside and below them. */
static column survey(const terrain *t, int x, int z)
{
    int y = t->min.y + t->size.y - 1;
    if (y < -1 && !is_empty(&t->kinds[GROUND_KIND]))
        y = -1;
    while (y >= t->min.y && is_empty(terrain_at(t, x, y, z)))
        y--;
    if (y < t->min.y && y > -1)
        y = -1;
    return column_ending_at(t, x, y, z);
}

column terrain_survey(const terrain *t, int x, int z, int highest_y)
{
    int y = highest_y;
    while (y > WORLD_MIN_Y && is_empty(terrain_at(t, x, y, z)))
        y--;
    return column_ending_at(t, x, y, z);
}

uint8_t measure_floor(const column *columns, cell size, int dx, int dz)
{
    const column *c = &columns[(ptrdiff_t)dz * size.x + dx];
    if (dz + 1 == size.z || !are_one_floor(*c, c[size.x]))
        return 0;
    bool goes_on = dx + 1 < size.x && are_one_floor(*c, c[1]);
    return (uint8_t)(goes_on ? least(1 + c[1].floor_width, MAX_FLOOR_WIDTH) : 1);
}

static void measure_floors(column *columns, cell size)
{
    for (int dz = 0; dz < size.z; dz++)
        for (int dx = size.x - 1; dx >= 0; dx--)
            columns[dz * size.x + dx].floor_width = measure_floor(columns, size, dx, dz);
}

const column *floor_beyond_grid(const terrain *t, int west, int north, int east, int south)
{
    const column *outside = column_outside(t);
    cell max = terrain_max(t);
    bool is_beyond =
        t->size.x == 0 || east < t->min.x || west > max.x || south < t->min.z || north > max.z;
    return is_beyond && !t->altered && outside->level ? outside : NULL;
}

static bool is_plain_cube(const block_kind *kind)
{
    return fills_its_cell(kind) && kind->medium == MEDIUM_NONE;
}

/* Adds to what was `seen` from above. */
static column survey_from_below(const terrain *t, int x, int z, column seen)
{
    int ceiling = floor_to_int(greater(seen.top - (double)t->min.y, 0));
    int most = (int)lesser(ceiling + 1, UINT8_MAX);
    int y = 0;
    while (y < most && is_plain_cube(terrain_at(t, x, t->min.y + y, z)))
        y++;
    seen.solid_cells = (uint8_t)y;
    while (y < most && is_empty(terrain_at(t, x, t->min.y + y, z)))
        y++;
    seen.open_cells = y > ceiling ? UINT8_MAX : (uint8_t)(y - seen.solid_cells);
    return seen;
}

static void survey_columns(terrain *t, column *columns)
{
    t->columns = columns;
    column *next = columns;
    for (int z = t->min.z; z < t->min.z + t->size.z; z++)
        for (int x = t->min.x; x < t->min.x + t->size.x; x++)
            *next++ = survey_from_below(t, x, z, survey(t, x, z));
    *next = survey(t, t->min.x - 1, t->min.z - 1);
    measure_floors(columns, t->size);
}

bool terrain_build(reader *r, const realtime_content *content, const arena *base, block_fills extra,
                   terrain *out)
{
    *out = (terrain){0};
    if (!terrain_measure(r, base, extra, out))
        return false;
    size_t fill_count = base->blocks.count + extra.count;
    size_t cell_count = (size_t)out->size.x * out->size.y * out->size.z;
    uint16_t *cells = reader_take(r, cell_count, sizeof *cells);
    size_t most_kinds = FIXED_KINDS + content->items.count + fill_count + count_states(&base->grid);
    builder b = {content, .kinds = reader_take(r, most_kinds, sizeof(block_kind))};
    column *columns = reader_take(r, (size_t)out->size.x * out->size.z + 1, sizeof *columns);
    if (!cells || !b.kinds || !columns)
        return false;
    b.kind_of_state = calloc(UINT16_MAX + 1, sizeof *b.kind_of_state);
    if (!b.kind_of_state)
        return error_out_of_memory(r->error);

    add_makeable_kinds(&b, base->ground);
    out->kinds = b.kinds;
    terrain_note_kind(out, &b.kinds[GROUND_KIND]);
    cell ground_max = terrain_max(out);
    ground_max.y = least(ground_max.y, -1);
    paint(out, cells, out->min, ground_max, GROUND_KIND);
    paint_grid(&b, out, cells, &base->grid);
    for (size_t i = 0; i < fill_count; i++) {
        const block_fill *fill = fill_at(base, extra, i);
        uint16_t kind = kind_for(&b, fill->block);
        terrain_note_kind(out, &b.kinds[kind]);
        paint(out, cells, fill->min, fill->max, kind);
    }
    free(b.kind_of_state);
    out->cells = cells;
    out->sky_y = most(out->min.y + out->size.y, 0);
    out->window = (terrain_window){out->min, out->size, cells, columns};
    survey_columns(out, columns);
    return true;
}

bool terrain_draft_begin(reader *r, const realtime_content *content, cell min, cell size,
                         terrain_draft *out)
{
    size_t columns = (size_t)size.x * size.z;
    const size_t most_kinds = UINT16_MAX; /* more than there are states; few are ever touched */
    terrain *t = reader_take(r, 1, sizeof *t);
    builder *b = reader_take(r, 1, sizeof *b);
    uint16_t *cells = reader_take(r, columns * size.y, sizeof *cells);
    if (!t || !b || !cells)
        return false;
    *b = (builder){content, .kinds = reader_take(r, most_kinds, sizeof(block_kind))};
    b->kind_of_state = reader_take(r, UINT16_MAX + 1, sizeof *b->kind_of_state);
    *t = (terrain){min,
                   size,
                   cells,
                   b->kinds,
                   .columns = reader_take(r, columns + 1, sizeof(column)),
                   .sky_y = min.y + size.y};
    t->window = (terrain_window){min, size, cells, t->columns};
    t->feature_squares_across = (uint16_t)((size.x >> FEATURE_SQUARE_BITS) + 3);
    size_t squares = (size_t)t->feature_squares_across * ((size.z >> FEATURE_SQUARE_BITS) + 3);
    *out = (terrain_draft){t, b, cells, reader_take(r, columns, sizeof *out->ceilings),
                           reader_take(r, squares, sizeof *out->features)};
    if (!b->kinds || !b->kind_of_state || !t->columns || !out->ceilings || !out->features)
        return false;
    add_makeable_kinds(b, AIR);
    return true;
}

static void mark_features(terrain_draft *draft, int dx, int dz)
{
    int across = draft->made->feature_squares_across;
    for (int z = dz >> FEATURE_SQUARE_BITS; z <= (dz >> FEATURE_SQUARE_BITS) + 2; z++)
        memset(&draft->features[z * across + (dx >> FEATURE_SQUARE_BITS)], true, 3);
}

void terrain_draft_set(terrain_draft *draft, cell at, block_state state)
{
    terrain *t = draft->made;
    cell in = {at.x - t->min.x, at.y - t->min.y, at.z - t->min.z};
    if (in.x < 0 || in.y < 0 || in.z < 0 || in.x >= t->size.x || in.y >= t->size.y ||
        in.z >= t->size.z)
        return;
    uint16_t number = state == AIR ? AIR_KIND : kind_for(draft->builder, state);
    draft->cells[(in.y * t->size.z + in.z) * t->size.x + in.x] = number;
    int16_t *ceiling = &draft->ceilings[in.z * t->size.x + in.x];
    if (in.y > *ceiling)
        *ceiling = (int16_t)in.y;
    const block_kind *kind = &t->kinds[number];
    bool is_feature = kind->medium != MEDIUM_NONE || kind->traits != &ordinary_block;
    if (is_feature)
        mark_features(draft, in.x, in.z);
    if (is_feature || kind->top > 1 || number < FIXED_KINDS)
        terrain_note_kind(t, kind);
}

const terrain *terrain_draft_finish(terrain_draft *draft)
{
    terrain *t = draft->made;
    column *columns = (column *)t->columns;
    const int16_t *ceilings = draft->ceilings;
    for (int z = t->min.z; z < t->min.z + t->size.z; z++)
        for (int x = t->min.x; x < t->min.x + t->size.x; x++)
            *columns++ =
                survey_from_below(t, x, z, terrain_survey(t, x, z, t->min.y + *ceilings++));
    *columns = (column){.top = -INFINITY};
    measure_floors((column *)t->columns, t->size);
    t->features = draft->features;
    return t;
}
