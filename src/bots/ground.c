#include "bots/ground.h"

#include "realtime/fighter.h"

footing footing_among_blocks(const terrain *t, int x, int z, double from_y, double longest_drop)
{
    double highest = from_y + JUMP_RISE_BLOCKS;
    double ceiling = INFINITY;
    footing found = {.kind = FOOTING_FIRM};
    bool is_covered = false; /* by a floor too far down, through which only a post can reach */
    int lowest_cell = floor_to_int(from_y - longest_drop - 1);
    for (int y = floor_to_int(highest + STANDING_HEIGHT - 0.1); y >= lowest_cell; y--) {
        const block_kind *block = terrain_at(t, x, y, z);
        bool is_liquid = block->medium == MEDIUM_WATER || block->medium == MEDIUM_LAVA;
        bool snares = block->medium == MEDIUM_WEB || block->medium == MEDIUM_FIRE;
        if (y < from_y + STANDING_HEIGHT && (is_liquid || snares || block->panels)) {
            found.snares |= snares;
            found.panels |= block->panels;
            found.kind = block->medium == MEDIUM_LAVA ? FOOTING_LAVA : FOOTING_SLOW;
        }
        /* A liquid floats a swimmer at its surface, however deep it is. */
        if (is_liquid && y <= from_y && block->shape.count == 0 && !is_covered)
            return (footing){found.kind, found.panels, found.snares, y + 0.5};
        if (block->shape.count == 0 || block->panels)
            continue;
        double top = y + (double)block->top;
        if (top > highest)
            ceiling = y + (double)block->bottom;
        if ((top > highest ? from_y : top) + STANDING_HEIGHT > ceiling)
            return (footing){.kind = FOOTING_WALL};
        if (top <= highest && top >= from_y - longest_drop)
            return (footing){found.kind, found.panels, found.snares, top};
        is_covered = top <= highest;
    }
    return (footing){.kind = FOOTING_DROP};
}

bool has_room_to_rise(const terrain *t, int x, int z, double from_y, double rise)
{
    double head = from_y + STANDING_HEIGHT;
    if (terrain_column(t, x, z).top <= floor_of(head))
        return true;
    for (int y = floor_to_int(head); y < head + rise; y++) {
        const block_kind *block = terrain_at(t, x, y, z);
        if (block->shape.count > 0 && !block->panels && y + (double)block->bottom < head + rise)
            return false;
    }
    return true;
}

/* Whether every column in the rectangle round two points is one level floor, which settles most
 * walks in a fight without following a line. */
static bool is_open_floor(const terrain *t, vec3 a, vec3 b)
{
    int west = floor_to_int(lesser(a.x, b.x) - BODY_HALF_WIDTH);
    int east = floor_to_int(greater(a.x, b.x) + BODY_HALF_WIDTH);
    int north = floor_to_int(lesser(a.z, b.z) - BODY_HALF_WIDTH);
    int south = floor_to_int(greater(a.z, b.z) + BODY_HALF_WIDTH);
    const column *floor = floor_across(t, west, north, east, south);
    return floor && floor->top == a.y;
}

/* A walk through the columns that a line crosses, with x and z side by side. */
typedef struct column_walk {
    pair_mask at, step;
    double_pair next_time, time_per_column;
} column_walk;

static column_walk walk_from(vec3 from, vec3 line)
{
    const double_pair never = {INFINITY, INFINITY};
    double_pair origin = {from.x, from.z};
    double_pair length = {line.x, line.z};
    double_pair start = {floor_of(from.x), floor_of(from.z)};
    pair_mask is_forward = length > 0;
    double_pair edge = start + masked(is_forward, (double_pair){1, 1});
    return (column_walk){
        .at = {(int)start[0], (int)start[1]},
        .step = ~is_forward | 1, /* 1 or -1 */
        .next_time = either(length == 0, never, (edge - origin) / length),
        .time_per_column = 1 / (double_pair){fabs(line.x), fabs(line.z)},
    };
}

/* Which axis is next cannot be predicted, so both are moved on, one of them by nothing. */
static void enter_next_column(column_walk *w)
{
    double_pair x = {w->next_time[0], w->next_time[0]};
    double_pair z = {w->next_time[1], w->next_time[1]};
    pair_mask moves = (x < z) ^ (pair_mask) { 0, -1 };
    w->at += moves & w->step;
    w->next_time += masked(moves, w->time_per_column);
}

/* Follows a walk to its end, leaving in `y` the height there. */
__attribute__((always_inline)) static inline bool trace(const terrain *t, column_walk w, double *y)
{
    bool is_under_sky = terrain_column(t, (int)w.at[0], (int)w.at[1]).top <= *y;
    while (lesser(w.next_time[0], w.next_time[1]) < 1) {
        pair_mask left = w.at;
        enter_next_column(&w);
        int x = (int)w.at[0];
        int z = (int)w.at[1];
        column next = terrain_column(t, x, z);
        bool is_in_stride =
            (next.top <= *y + JUMP_RISE_BLOCKS) & (next.top >= *y - JUMP_RISE_BLOCKS);
        if (next.level & is_in_stride & (is_under_sky | (next.top <= *y))) {
            *y = next.top;
            is_under_sky = true;
            continue;
        }
        is_under_sky = false;
        footing step = footing_at(t, x, z, *y, JUMP_RISE_BLOCKS);
        if (step.kind != FOOTING_FIRM ||
            (step.y > *y && !has_room_to_rise(t, (int)left[0], (int)left[1], *y, step.y - *y)))
            return false;
        *y = step.y;
    }
    return true;
}

/* A trace skips the column that it starts in, which may hold a door, or be the drop beside the edge
 * that bears the walker. */
static bool can_set_out(const terrain *t, vec3 from, vec3 line)
{
    cell start = cell_at(from);
    footing here = footing_at(t, start.x, start.z, from.y, JUMP_RISE_BLOCKS);
    if (here.kind != FOOTING_DROP)
        return !here.panels;
    vec3 direction = vec3_scale(line, 1 / flat_length(line));
    cell next = cell_at(vec3_add(from, vec3_scale(direction, BODY_HALF_WIDTH + 0.05)));
    return next.x != start.x || next.z != start.z;
}

bool can_walk_straight(const terrain *t, vec3 from, vec3 to, double short_by)
{
    vec3 line = vec3_sub(to, from);
    double length = flat_length(line);
    double left_y = from.y;
    double right_y = from.y;
    if (!is_open_floor(t, from, to) && length > short_by) {
        if (!can_set_out(t, from, line))
            return false;
        /* One line for each shoulder. No column is narrow enough to pass between them. */
        vec3 shoulder = vec3_scale((vec3){line.z, 0, -line.x}, (BODY_HALF_WIDTH - 0.01) / length);
        line = vec3_scale(line, (length - short_by) / length);
        column_walk left = walk_from(vec3_add(from, shoulder), line);
        column_walk right = walk_from(vec3_sub(from, shoulder), line);
        if (!trace(t, left, &left_y) || !trace(t, right, &right_y))
            return false;
    }
    return fabs(greater(left_y, right_y) - to.y) <= JUMP_RISE_BLOCKS;
}
