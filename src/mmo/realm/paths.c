#include "mmo/realm/paths.h"

#include "realtime/collision.h"

#include <stdlib.h>
#include <string.h>

static const double highest_climb = 1.2;
static const double deepest_drop = 3.1;

/* ---- Columns ---- */

static bool is_deadly(const block_kind *block)
{
    return block->medium == MEDIUM_LAVA || block->medium == MEDIUM_FIRE;
}

/* From the head down, to the first thing that would hold it up. */
static double footing_among_blocks(const terrain *t, int x, int z, double from_y, double height)
{
    double ceiling = INFINITY;
    for (int y = floor_to_int(from_y + highest_climb + height); y + 1 >= from_y - deepest_drop;
         y--) {
        const block_kind *block = terrain_at(t, x, y, z);
        if (is_deadly(block) && y < from_y + height)
            return NAN;
        if (block->shape.count == 0 && block->medium != MEDIUM_WATER)
            continue;
        double top = y + (block->shape.count > 0 ? block->top : 0.9);
        if (top <= from_y + highest_climb)
            return top >= from_y - deepest_drop && greater(top, from_y) + height <= ceiling ? top
                                                                                            : NAN;
        ceiling = y + (double)block->bottom;
    }
    return NAN;
}

static double footing_in_column(const terrain *t, int x, int z, double from_y, double height)
{
    column seen = terrain_column(t, x, z);
    double floor_y = t->min.y + seen.solid_cells;
    if (seen.top < from_y - deepest_drop)
        return NAN;
    if (seen.level && seen.top <= from_y + highest_climb)
        return seen.top;
    if (seen.solid_cells > 0 && floor_y > from_y + highest_climb)
        return NAN;
    if (seen.solid_cells > 0 && greater(floor_y, from_y) + height <= floor_y + seen.open_cells)
        return floor_y >= from_y - deepest_drop ? floor_y : NAN;
    return footing_among_blocks(t, x, z, from_y, height);
}

/* A wide body overhangs the columns round its own, and rides up over any that are a step higher. */
static bool has_elbow_room(const terrain *t, const body *walker, vec3 feet)
{
    box space = body_box_on(walker, feet);
    space.min.y += 1;
    space.max.y = greater(space.max.y, feet.y + 1.5);
    bool is_open = true;
    for (int z = floor_to_int(space.min.z); z <= floor_to_int(space.max.z); z++) {
        for (int x = floor_to_int(space.min.x); x <= floor_to_int(space.max.x); x++) {
            column seen = terrain_column(t, x, z);
            double floor_y = t->min.y + seen.solid_cells;
            if (seen.solid_cells > 0 && floor_y > space.min.y)
                return false;
            is_open &= seen.top <= space.min.y ||
                       (seen.solid_cells > 0 && floor_y + seen.open_cells >= space.max.y);
        }
    }
    return is_open || box_is_free(t, &space);
}

double mob_footing(const terrain *t, const body *walker, int x, int z, double from_y)
{
    double y = footing_in_column(t, x, z, from_y, creature_height_of(walker));
    bool fits = isnan(y) || half_width_of(walker) <= 0.5 ||
                has_elbow_room(t, walker, (vec3){x + 0.5, y, z + 0.5});
    return fits ? y : NAN;
}

/* In the water a body floats below the surface, and the way is measured from that. */
static double starting_y(const body *walker)
{
    return walker->position.y + (body_is_in(walker, MEDIUM_WATER) ? 0.6 : 0);
}

static bool line_is_walkable(const terrain *t, const body *walker, vec3 from, vec3 line, double *y)
{
    crossing x = crossing_from(from.x, line.x);
    crossing z = crossing_from(from.z, line.z);
    *y = starting_y(walker);
    while (lesser(x.next_time, z.next_time) < 1 && !isnan(*y)) {
        cross_into_next_cell(x.next_time < z.next_time ? &x : &z);
        *y = mob_footing(t, walker, x.cell, z.cell, *y);
    }
    return !isnan(*y);
}

bool mob_way_is_straight(const terrain *t, const body *walker, vec3 to)
{
    const double jump_blocks = 2;
    vec3 line = vec3_sub(to, walker->position);
    double half = lesser(half_width_of(walker), 0.45);
    vec3 shoulder = vec3_scale(vec3_unit((vec3){line.z, 0, -line.x}), half);
    double y = 0;
    return line_is_walkable(t, walker, vec3_add(walker->position, shoulder), line, &y) &&
           line_is_walkable(t, walker, vec3_sub(walker->position, shoulder), line, &y) &&
           fabs(y - to.y) <= jump_blocks;
}

/* ---- A*, over a window of columns with the walker in its middle ---- */

enum {
    WINDOW = 64,
    MOST_STOPS = 4 * PATH_SEARCH_COLUMNS,
    STRAIGHT_COST = 10,
    DIAGONAL_COST = 14,
    CLIMB_COST = 6
};

typedef struct stop {
    float y;
    int16_t cost, remaining;
    int16_t before; /* the stop that it was reached from */
    int8_t x, z;    /* in the window */
} stop;

typedef struct search {
    const terrain *terrain;
    const body *walker;
    int west, north;
    cell goal; /* in the window */
    int stop_count, queued;
    uint64_t reached[WINDOW];   /* a row for each z */
    uint32_t queue[MOST_STOPS]; /* a heap of an estimate over a stop's number */
    stop stops[MOST_STOPS];
} search;

static void push(search *s, uint32_t entry)
{
    int at = s->queued++;
    for (; at > 0 && s->queue[(at - 1) / 2] > entry; at = (at - 1) / 2)
        s->queue[at] = s->queue[(at - 1) / 2];
    s->queue[at] = entry;
}

static int pop(search *s)
{
    uint32_t first = s->queue[0];
    uint32_t last = s->queue[--s->queued];
    int at = 0;
    for (int child = 1; child < s->queued; at = child, child = 2 * at + 1) {
        child += child + 1 < s->queued && s->queue[child + 1] < s->queue[child];
        if (last <= s->queue[child])
            break;
        s->queue[at] = s->queue[child];
    }
    s->queue[at] = last;
    return (int)(first & UINT16_MAX);
}

/* The estimate is a little high, which trades the very best way for a much shorter search. */
static void reach(search *s, int x, int z, double y, int cost, int before)
{
    int dx = abs(x - s->goal.x);
    int dz = abs(z - s->goal.z);
    int remaining =
        STRAIGHT_COST * (dx + dz) - (2 * STRAIGHT_COST - DIAGONAL_COST) * (dx < dz ? dx : dz);
    remaining += CLIMB_COST * (int)clamp(fabs(y - s->goal.y) - 1, 0, WINDOW);
    s->reached[z] |= UINT64_C(1) << x;
    s->stops[s->stop_count] =
        (stop){(float)y, (int16_t)cost, (int16_t)remaining, (int16_t)before, (int8_t)x, (int8_t)z};
    push(s, (uint32_t)(cost + remaining + remaining / 4) << 16 | (uint32_t)s->stop_count++);
}

static bool is_new(const search *s, int x, int z)
{
    return x >= 0 && x < WINDOW && z >= 0 && z < WINDOW && !(s->reached[z] >> x & 1) &&
           s->stop_count < MOST_STOPS;
}

/* A corner is cut only where both columns beside it could be walked on. */
static void look_around(search *s, int number)
{
    static const int8_t steps[8][2] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                       {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    stop from = s->stops[number];
    bool open[4];
    for (int i = 0; i < 8; i++) {
        int x = from.x + steps[i][0];
        int z = from.z + steps[i][1];
        if (i >= 4 && !(open[i - 4] && open[(i - 3) % 4] && is_new(s, x, z)))
            continue;
        double y = mob_footing(s->terrain, s->walker, s->west + x, s->north + z, from.y);
        if (i < 4)
            open[i] = !isnan(y);
        int cost =
            from.cost + (i < 4 ? STRAIGHT_COST : DIAGONAL_COST) + (y > from.y ? CLIMB_COST : 0);
        if (!isnan(y) && is_new(s, x, z))
            reach(s, x, z, y, cost, number);
    }
}

/* Walks back from the end, keeping the turns that are nearest the start. */
static mob_path trace(const search *s, int end)
{
    mob_path path = {0};
    int heading = -1;
    for (const stop *at = &s->stops[end]; at != s->stops; at = &s->stops[at->before]) {
        const stop *before = &s->stops[at->before];
        int arrived_by = (at->x - before->x + 1) * 3 + at->z - before->z + 1;
        if (arrived_by == heading)
            continue;
        heading = arrived_by;
        memmove(path.turns + 1, path.turns, (PATH_TURNS - 1) * sizeof *path.turns);
        path.turns[0].x = s->west + at->x;
        path.turns[0].z = s->north + at->z;
        if (path.count < PATH_TURNS)
            path.count++;
    }
    return path;
}

mob_path mob_find_path(const terrain *t, const body *walker, vec3 to)
{
    const double farthest = 8 * WINDOW;
    search s; /* not cleared: most searches use little of it */
    s.terrain = t;
    s.walker = walker;
    s.west = floor_to_int(walker->position.x) - WINDOW / 2;
    s.north = floor_to_int(walker->position.z) - WINDOW / 2;
    s.goal = cell_at((vec3){clamp(to.x - s.west, -farthest, farthest), to.y,
                            clamp(to.z - s.north, -farthest, farthest)});
    s.stop_count = s.queued = 0;
    memset(s.reached, 0, sizeof s.reached);
    reach(&s, WINDOW / 2, WINDOW / 2, starting_y(walker), 0, 0);
    int best = 0;
    for (int i = 0; i < PATH_SEARCH_COLUMNS && s.queued > 0 && s.stops[best].remaining > 0; i++) {
        int number = pop(&s);
        if (s.stops[number].remaining < s.stops[best].remaining)
            best = number;
        look_around(&s, number);
    }
    mob_path path = trace(&s, best);
    path.falls_short = s.stops[best].remaining > 0;
    return path;
}
