#include "realtime/collision.h"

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

/* Calls `meet` with each collision box that overlaps `space`. It is forced inline so that `meet`
 * is too: this loop is the hottest in the engine. */
__attribute__((always_inline)) static inline void
for_each_box_in(const terrain *t, const box *space, void (*meet)(box, void *), void *context)
{
    cell_range range = cells_in(space);
    for (int z = range.min.z; z <= range.max.z; z++) {
        for (int x = range.min.x; x <= range.max.x; x++) {
            column seen = terrain_column(t, x, z);
            if (space->min.y >= seen.top)
                continue;
            if (is_below_any_roof(t, seen, range.min.y, range.max.y)) {
                for (int y = range.min.y; y <= range.max.y && y < t->min.y + seen.solid_cells; y++)
                    if (boxes_overlap(cell_box((cell){x, y, z}), *space))
                        meet(cell_box((cell){x, y, z}), context);
                continue;
            }
            for (int y = range.min.y - t->has_tall_blocks; y <= range.max.y; y++) {
                block_shape shape = terrain_at(t, x, y, z)->shape;
                for (int i = 0; i < shape.count; i++) {
                    box solid = box_moved(shape.boxes[i], (vec3){x, y, z});
                    if (boxes_overlap(solid, *space))
                        meet(solid, context);
                }
            }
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

double sweep_y(const terrain *t, const box *moving, double distance)
{
    return sweep_along(t, *moving, 1, distance);
}

double sweep_z(const terrain *t, const box *moving, double distance)
{
    return sweep_along(t, *moving, 2, distance);
}

static inline bool slide_over(const column *a, const column *b, const column *c, const column *d,
                              const box *moving, vec3 wanted, vec3 *moved)
{
    float top = a->top > b->top ? a->top : b->top;
    float other_top = c->top > d->top ? c->top : d->top;
    double gap = moving->min.y - (top > other_top ? top : other_top);
    *moved = (vec3){wanted.x, greater(wanted.y, -gap), wanted.z};
    return gap >= 0 &&
           (gap + wanted.y >= 0 || (a->level & b->level & c->level & d->level && a->top == b->top &&
                                    a->top == c->top && a->top == d->top));
}

/* Where a move spans at most two columns each way, and they are all below the box, their tops say
 * all there is to know: it is free, or it meets a level floor. Otherwise returns false. */
static bool slide_in_the_open(const terrain *t, const box *moving, vec3 wanted, vec3 *moved)
{
    int west = floor_to_int(moving->min.x + lesser(wanted.x, 0) + skin / 2);
    int east = floor_to_int(moving->max.x + greater(wanted.x, 0) - skin / 2);
    int north = floor_to_int(moving->min.z + lesser(wanted.z, 0) + skin / 2);
    int south = floor_to_int(moving->max.z + greater(wanted.z, 0) - skin / 2);
    if (east - west > 1 || south - north > 1)
        return false;
    unsigned dx = (unsigned)(west - t->min.x);
    unsigned dz = (unsigned)(north - t->min.z);
    if (!t->altered && dx < (unsigned)t->size.x && dz < (unsigned)t->size.z &&
        east - t->min.x < t->size.x && south - t->min.z < t->size.z) {
        const column *near = &t->columns[dz * (unsigned)t->size.x + dx];
        const column *far = near + (ptrdiff_t)(south - north) * t->size.x;
        return slide_over(near, near + (east - west), far, far + (east - west), moving, wanted,
                          moved);
    }
    const column around[] = {terrain_column(t, west, north), terrain_column(t, east, north),
                             terrain_column(t, west, south), terrain_column(t, east, south)};
    return slide_over(around, around + 1, around + 2, around + 3, moving, wanted, moved);
}

vec3 slide(const terrain *t, const box *moving, vec3 wanted)
{
    vec3 moved;
    if (slide_in_the_open(t, moving, wanted, &moved))
        return moved;
    moved = (vec3){.y = sweep_y(t, moving, wanted.y)};
    box space = box_moved(*moving, moved);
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
    bool is_free = true;
    for_each_box_in(t, &inner, note_overlap, &is_free);
    return is_free;
}

unsigned media_in(const terrain *t, const box *space)
{
    unsigned media = 0;
    cell_range range = cells_in(space);
    for (int y = range.min.y; y <= range.max.y; y++)
        for (int z = range.min.z; z <= range.max.z; z++)
            for (int x = range.min.x; x <= range.max.x; x++) {
                const block_kind *block = terrain_at(t, x, y, z);
                media |= (unsigned)(space->min.y < y + (double)block->depth) << block->medium;
            }
    return media;
}

static bool cell_stops_line(const terrain *t, cell at, vec3 from, vec3 line)
{
    column seen = terrain_column(t, at.x, at.z);
    if ((float)at.y >= seen.top ||
        (is_below_any_roof(t, seen, at.y, at.y) && at.y >= t->min.y + seen.solid_cells))
        return false;
    for (int y = at.y - t->has_tall_blocks; y <= at.y; y++) {
        block_shape shape = terrain_at(t, at.x, y, at.z)->shape;
        for (int i = 0; i < shape.count; i++)
            if (ray_entry(from, line, box_moved(shape.boxes[i], (vec3){at.x, y, at.z})) < 1 - skin)
                return true;
    }
    return false;
}

static bool walk_is_clear(const terrain *t, vec3 from, vec3 line)
{
    crossing x = crossing_from(from.x, line.x);
    crossing y = crossing_from(from.y, line.y);
    crossing z = crossing_from(from.z, line.z);
    while (!cell_stops_line(t, (cell){x.cell, y.cell, z.cell}, from, line)) {
        crossing *next = x.next_time < y.next_time ? &x : &y;
        if (z.next_time < next->next_time)
            next = &z;
        if (next->next_time >= 1)
            return true;
        cross_into_next_cell(next);
    }
    return false;
}

/* A line through the seam between two blocks, or the corner where they meet, only touches each, yet
 * it runs through a wall. So it is tried a hair off in four ways, and is clear if any of them is.
 */
bool line_is_clear(const terrain *t, vec3 from, vec3 to)
{
    vec3 line = vec3_sub(to, from);
    double width = fabs(line.x) + fabs(line.z);
    vec3 across =
        width > 0 ? vec3_scale((vec3){line.z, 0, -line.x}, skin / width) : (vec3){.x = skin};
    vec3 over = width > 0 ? (vec3){.y = skin} : (vec3){.z = skin};
    for (int way = 0; way < 4; way++) {
        vec3 hair =
            vec3_add(vec3_scale(across, way & 1 ? -1 : 1), vec3_scale(over, way & 2 ? -1 : 1));
        if (walk_is_clear(t, vec3_add(from, hair), line))
            return true;
    }
    return false;
}
