#include "realtime/collision.h"

#include "realtime/footprint.h"

/* Overlaps thinner than this are rounding error, and count as touching. */
static const double skin = 1e-7;

typedef struct cell_range {
    cell min, max;
} cell_range;

static inline cell_range cells_in(const box *space)
{
    return (cell_range){cell_at(space->min), cell_at(space->max)};
}

static inline double *along(vec3 *v, int axis)
{
    return axis == 0 ? &v->x : axis == 1 ? &v->y : &v->z;
}

/* If so, the column alone says what is in those cells, which spares a large world a cache miss. */
static inline bool is_below_any_roof(const terrain *t, column seen, int lowest_y, int highest_y)
{
    return seen.solid_cells > 0 && lowest_y >= t->min.y &&
           highest_y < t->min.y + seen.solid_cells + seen.open_cells;
}

/* Calls `meet` with each of a block's collision boxes that overlaps `space`. */
__attribute__((always_inline)) static inline void for_each_box_of(block_shape shape, cell at,
                                                                  const box *space,
                                                                  void (*meet)(box, void *),
                                                                  void *context)
{
    for (int i = 0; i < shape.count; i++) {
        box solid = box_moved(shape.boxes[i], cell_corner(at));
        if (boxes_overlap(solid, *space))
            meet(solid, context);
    }
}

/* The same for every block. It is forced inline so that `meet` is too. */
__attribute__((always_inline)) static inline void
for_each_box_in(const terrain *t, const box *space, void (*meet)(box, void *), void *context)
{
    const block_shape whole = {&(const box){.max = {1, 1, 1}}, 1};
    cell_range range = cells_in(space);
    for (int z = range.min.z; z <= range.max.z; z++) {
        for (int x = range.min.x; x <= range.max.x; x++) {
            column seen = terrain_column(t, x, z);
            if (space->min.y >= seen.top)
                continue;
            if (is_below_any_roof(t, seen, range.min.y, range.max.y)) {
                for (int y = range.min.y; y <= range.max.y && y < t->min.y + seen.solid_cells; y++)
                    for_each_box_of(whole, (cell){x, y, z}, space, meet, context);
                continue;
            }
            for (int y = range.min.y - t->has_tall_blocks; y <= range.max.y; y++)
                for_each_box_of(terrain_at(t, x, y, z)->shape, (cell){x, y, z}, space, meet,
                                context);
        }
    }
}

typedef struct sweep {
    int axis;
    double face;  /* the moving box's leading face */
    double sign;  /* of the motion */
    double reach; /* how far it can go, never negative */
} sweep;

static inline void shorten_sweep(box solid, void *context)
{
    sweep *s = context;
    double gap = (*along(s->sign > 0 ? &solid.min : &solid.max, s->axis) - s->face) * s->sign;
    if (gap >= -skin)
        s->reach = lesser(s->reach, greater(gap, 0));
}

__attribute__((always_inline)) static inline double sweep_along(const terrain *t, box moving,
                                                                int axis, double distance)
{
    if (distance == 0)
        return 0;
    sweep s = {axis, *along(distance > 0 ? &moving.max : &moving.min, axis), distance > 0 ? 1 : -1,
               fabs(distance)};
    box path = box_grown(moving, (vec3){-skin, -skin, -skin});
    *along(&path.min, axis) = lesser(s.face, s.face + distance);
    *along(&path.max, axis) = greater(s.face, s.face + distance);
    for_each_box_in(t, &path, shorten_sweep, &s);
    return s.reach * s.sign;
}

double sweep_x(const terrain *t, const box *moving, double distance)
{
    return sweep_along(t, *moving, 0, distance);
}

double sweep_z(const terrain *t, const box *moving, double distance)
{
    return sweep_along(t, *moving, 2, distance);
}

/* The ground that a move passes over. Heights are left out. */
static inline box ground_swept(const box *moving, vec3 wanted)
{
    return (box){
        {.x = moving->min.x + lesser(wanted.x, 0), .z = moving->min.z + lesser(wanted.z, 0)},
        {.x = moving->max.x + greater(wanted.x, 0), .z = moving->max.z + greater(wanted.z, 0)}};
}

bool slide_over_floor(const terrain *t, const box *moving, vec3 wanted, double *moved_y)
{
    box swept = ground_swept(moving, wanted);
    const column *floor = broad_floor_under(t, swept.min, swept.max);
    if (!floor)
        return false;
    double gap = moving->min.y - floor->top;
    *moved_y = greater(wanted.y, -gap);
    return gap >= 0;
}

/* The column that holds the far edge of a span, which does not include that edge. */
static inline int column_before(double edge)
{
    return -1 - floor_to_int(-edge);
}

/* It takes just the columns that a sweep would meet, so a floor among them stops a fall. */
double sweep_y(const terrain *t, const box *moving, double distance)
{
    if (distance == 0)
        return 0;
    box inner = box_grown(*moving, (vec3){-skin, 0, -skin});
    footprint under = footprint_across(t, floor_to_int(inner.min.x), floor_to_int(inner.min.z),
                                       column_before(inner.max.x), column_before(inner.max.z));
    double gap = moving->min.y - under.top;
    bool is_settled = (gap >= 0) & (under.has_floor | (gap + distance >= 0));
    return is_settled ? greater(distance, -gap) : sweep_along(t, *moving, 1, distance);
}

vec3 slide(const terrain *t, const box *moving, vec3 wanted)
{
    box swept = box_grown(ground_swept(moving, wanted), (vec3){-skin / 2, 0, -skin / 2});
    footprint under = footprint_of(t, swept);
    double gap = moving->min.y - under.top;
    vec3 moved = wanted;
    moved.y = sweep_y(t, moving, wanted.y);
    if (gap + moved.y >= 0) /* it is then over all that it could run into */
        return moved;
    box space = box_moved(*moving, (vec3){.y = moved.y});
    moved.x = sweep_x(t, &space, wanted.x);
    space = box_moved(space, (vec3){.x = moved.x});
    moved.z = sweep_z(t, &space, wanted.z);
    return moved;
}

static inline void note_overlap(box solid, void *is_free)
{
    (void)solid;
    *(bool *)is_free = false;
}

bool box_is_free(const terrain *t, const box *space)
{
    box inner = box_grown(*space, (vec3){-skin, -skin, -skin});
    if (inner.min.y >= footprint_of(t, inner).top)
        return true;
    bool is_free = true;
    for_each_box_in(t, &inner, note_overlap, &is_free);
    return is_free;
}

unsigned media_in(const terrain *t, const box *space)
{
    footprint under = footprint_of(t, *space);
    if (space->min.y >= under.top && !under.is_covered)
        return 0;
    unsigned media = 0;
    cell_range range = cells_in(space);
    for (int z = range.min.z; z <= range.max.z; z++) {
        for (int x = range.min.x; x <= range.max.x; x++) {
            if (space->min.y >= terrain_column(t, x, z).top)
                continue;
            for (int y = range.min.y; y <= range.max.y; y++) {
                const block_kind *block = terrain_at(t, x, y, z);
                media |= (unsigned)(space->min.y < y + (double)block->depth) << block->medium;
            }
        }
    }
    return media & ~(1U << MEDIUM_NONE);
}

typedef enum passage {
    PASSAGE_CLEAR,
    PASSAGE_BLOCKED,
    PASSAGE_WALLED, /* so far inside a block that any line a hair off is blocked too */
} passage;

/* The part must be in the cell for the other lines' walks to be sure of coming to it. */
static bool runs_deep(vec3 from, vec3 line, box solid, cell at)
{
    const double depth = 100 * skin;
    box whole = cell_box(at);
    box core = {box_nearest_point(whole, solid.min), box_nearest_point(whole, solid.max)};
    core = box_grown(core, (vec3){-depth, -depth, -depth});
    return core.min.x < core.max.x && core.min.y < core.max.y && core.min.z < core.max.z &&
           ray_entry(from, line, core) < 1 - skin;
}

static passage pass_cell(const terrain *t, cell at, vec3 from, vec3 line)
{
    column seen = terrain_column(t, at.x, at.z);
    if ((float)at.y >= seen.top ||
        (is_below_any_roof(t, seen, at.y, at.y) && at.y >= t->min.y + seen.solid_cells))
        return PASSAGE_CLEAR;
    for (int y = at.y - t->has_tall_blocks; y <= at.y; y++) {
        block_shape shape = terrain_at(t, at.x, y, at.z)->shape;
        for (int i = 0; i < shape.count; i++) {
            box solid = box_moved(shape.boxes[i], (vec3){at.x, y, at.z});
            if (ray_entry(from, line, solid) < 1 - skin)
                return runs_deep(from, line, solid, at) ? PASSAGE_WALLED : PASSAGE_BLOCKED;
        }
    }
    return PASSAGE_CLEAR;
}

static passage walk_line(const terrain *t, vec3 from, vec3 line)
{
    crossing x = crossing_from(from.x, line.x);
    crossing y = crossing_from(from.y, line.y);
    crossing z = crossing_from(from.z, line.z);
    for (;;) {
        passage found = pass_cell(t, (cell){x.cell, y.cell, z.cell}, from, line);
        if (found != PASSAGE_CLEAR || !cross_soonest(&x, &y, &z, 1))
            return found;
    }
}

/* Whether a short line is above every column that it or a line a hair off could come to. */
static bool is_overhead(const terrain *t, vec3 from, vec3 to)
{
    const double most_blocks = 8;
    const double margin = 10 * skin;
    if (fabs(to.x - from.x) + fabs(to.z - from.z) > most_blocks)
        return false;
    double lowest = lesser(from.y, to.y) - margin;
    int west = floor_to_int(lesser(from.x, to.x) - margin);
    int east = floor_to_int(greater(from.x, to.x) + margin);
    int north = floor_to_int(lesser(from.z, to.z) - margin);
    int south = floor_to_int(greater(from.z, to.z) + margin);
    const column *floor = floor_across(t, west, north, east, south);
    if (floor)
        return floor->top <= lowest;
    for (int z = north; z <= south; z++)
        for (int x = west; x <= east; x++)
            if (terrain_column(t, x, z).top > lowest)
                return false;
    return true;
}

/* A line through the seam between two blocks, or the corner where they meet, only touches each, yet
 * it runs through a wall. So it is tried a hair off in four ways, and is clear if any of them is.
 */
bool line_is_clear(const terrain *t, vec3 from, vec3 to)
{
    if (is_overhead(t, from, to))
        return true;
    vec3 line = vec3_sub(to, from);
    double width = fabs(line.x) + fabs(line.z);
    vec3 across =
        width > 0 ? vec3_scale((vec3){line.z, 0, -line.x}, skin / width) : (vec3){.x = skin};
    vec3 over = width > 0 ? (vec3){.y = skin} : (vec3){.z = skin};
    for (int way = 0; way < 4; way++) {
        vec3 hair =
            vec3_add(vec3_scale(across, way & 1 ? -1 : 1), vec3_scale(over, way & 2 ? -1 : 1));
        passage found = walk_line(t, vec3_add(from, hair), line);
        if (found != PASSAGE_BLOCKED)
            return found == PASSAGE_CLEAR;
    }
    return false;
}
