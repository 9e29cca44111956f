#include "arena/spawns.h"

#include "realtime/collision.h"
#include "realtime/fighter.h"

#include <string.h>

/* A cell's mark is UNSEEN, or SEEN plus the steps from it to the edge of its floor. */
enum { UNSEEN, SEEN, ROOMY_STEPS = 4, DEEP_INSIDE = SEEN + ROOMY_STEPS };

/* A floor is a run of `spots`: all the cells, for feet, that a walker can reach from one another.
 */
typedef struct floor_run {
    size_t first, count;
    double appeal;
    double mean_y;
} floor_run;

typedef struct floor_search {
    const terrain *terrain;
    const block_type *barrier;
    uint8_t *marks; /* for the grid and one layer above it */
    uint32_t *spots;
    size_t spot_count;
} floor_search;

static uint32_t index_of(const terrain *t, cell at)
{
    return ((at.y - t->min.y) * t->size.z + at.z - t->min.z) * t->size.x + at.x - t->min.x;
}

static cell cell_of(const terrain *t, uint32_t index)
{
    int i = (int)index;
    return (cell){t->min.x + i % t->size.x, t->min.y + i / t->size.x / t->size.z,
                  t->min.z + i / t->size.x % t->size.z};
}

/* A carpet or a thin layer of snow leaves room. */
static bool is_open(const block_kind *block, float highest_top)
{
    return block->top <= highest_top && block->medium == MEDIUM_NONE;
}

static bool can_stand(const floor_search *s, cell at)
{
    const terrain *t = s->terrain;
    cell max = terrain_max(t);
    if (at.x < t->min.x || at.x > max.x || at.z < t->min.z || at.z > max.z || at.y < t->min.y ||
        at.y > max.y + 1)
        return false;
    const block_kind *under = terrain_at(t, at.x, at.y - 1, at.z);
    return under->top >= 0.5F && under->top <= 1 && !under->panels && under->type != s->barrier &&
           is_open(terrain_in(t, at), 0.2F) && is_open(terrain_at(t, at.x, at.y + 1, at.z), 0);
}

/* The spot on one side, level or a step up or down. */
static bool step_from(const floor_search *s, cell from, block_face face, cell *to)
{
    for (int rise = -1; rise <= 1; rise++) {
        *to = cell_beside(from, face);
        to->y += rise;
        cell lower = rise < 0 ? *to : from;
        if (can_stand(s, *to) &&
            (rise == 0 || is_open(terrain_at(s->terrain, lower.x, lower.y + 2, lower.z), 0)))
            return true;
    }
    return false;
}

static void visit(floor_search *s, cell at)
{
    uint32_t index = index_of(s->terrain, at);
    if (s->marks[index] == UNSEEN) {
        s->marks[index] = DEEP_INSIDE;
        s->spots[s->spot_count++] = index;
    }
}

/* Cells near the middle count for more, so that a pit outweighs the lawn round it. */
static double appeal_of(const terrain *t, cell at)
{
    double across = (at.x + 0.5 - t->min.x) / t->size.x - 0.5;
    double along = (at.z + 0.5 - t->min.z) / t->size.z - 0.5;
    double falloff = 1 + 25 * (across * across + along * along);
    return 1 / (falloff * falloff);
}

static floor_run flood(floor_search *s, cell start)
{
    floor_run run = {.first = s->spot_count};
    visit(s, start);
    for (; run.first + run.count < s->spot_count; run.count++) {
        uint32_t index = s->spots[run.first + run.count];
        cell at = cell_of(s->terrain, index);
        run.appeal += appeal_of(s->terrain, at);
        run.mean_y += at.y;
        for (block_face face = FACE_NORTH; face < FACE_COUNT; face++) {
            cell next;
            if (step_from(s, at, face, &next))
                visit(s, next);
            else
                s->marks[index] = SEEN;
        }
    }
    run.mean_y /= (double)run.count;
    return run;
}

/* A roof is as wide as the hall under it, so a higher floor has to be much the better. So has any
 * floor but the one that the builder stood on. */
static floor_run choose_floor(floor_search *s, const cell *origin, size_t cell_count)
{
    const double roof_handicap = 2;
    const double origin_handicap = 4;
    floor_run best = {0};
    if (origin && can_stand(s, *origin)) {
        best = flood(s, *origin);
        best.appeal *= origin_handicap;
    }
    for (uint32_t index = 0; index < cell_count; index++) {
        cell at = cell_of(s->terrain, index);
        if (s->marks[index] != UNSEEN || !can_stand(s, at))
            continue;
        floor_run run = flood(s, at);
        if (run.appeal > best.appeal * (run.mean_y > best.mean_y + 2 ? roof_handicap : 1))
            best = run;
    }
    return best;
}

static void measure_room(const floor_search *s, floor_run run)
{
    for (int steps = 1; steps < ROOMY_STEPS; steps++) {
        for (size_t i = run.first; i < run.first + run.count; i++) {
            cell at = cell_of(s->terrain, s->spots[i]);
            cell next;
            if (s->marks[s->spots[i]] != SEEN + steps - 1)
                continue;
            for (block_face face = FACE_NORTH; face < FACE_COUNT; face++)
                if (step_from(s, at, face, &next) &&
                    s->marks[index_of(s->terrain, next)] == DEEP_INSIDE)
                    s->marks[index_of(s->terrain, next)] = (uint8_t)(SEEN + steps);
        }
    }
}

static vec3 feet_in(const terrain *t, cell at)
{
    float lift = terrain_in(t, at)->top;
    double y = lift > 0 ? at.y + (double)lift
                        : at.y - 1 + (double)terrain_at(t, at.x, at.y - 1, at.z)->top;
    return (vec3){at.x + 0.5, y, at.z + 0.5};
}

static bool is_clear_of(vec3 feet, const vec3 *others, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (vec3_distance(feet, others[i]) < 1.4)
            return false;
    return true;
}

/* The free spot that best joins being near `ideal`, level with it, and away from walls and drops.
 * It goes in `chosen[count]`. */
static bool pick_near(const floor_search *s, floor_run run, vec3 ideal, vec3 *chosen, size_t count)
{
    double least = INFINITY;
    for (size_t i = run.first; i < run.first + run.count; i++) {
        vec3 feet = feet_in(s->terrain, cell_of(s->terrain, s->spots[i]));
        double cost = flat_length(vec3_sub(feet, ideal)) + fabs(feet.y - ideal.y) +
                      0.9 * (DEEP_INSIDE - s->marks[s->spots[i]]);
        cost += s->marks[s->spots[i]] == SEEN ? 2 : 0;
        if (cost < least && is_clear_of(feet, chosen, count) && spawn_is_sound(s->terrain, feet)) {
            least = cost;
            chosen[count] = feet;
        }
    }
    return least != INFINITY;
}

static box bounds_of(const floor_search *s, floor_run run)
{
    box bounds = {{INFINITY, 0, INFINITY}, {-INFINITY, 0, -INFINITY}};
    for (size_t i = run.first; i < run.first + run.count; i++) {
        vec3 at = cell_centre(cell_of(s->terrain, s->spots[i]));
        bounds.min = (vec3){lesser(bounds.min.x, at.x), run.mean_y, lesser(bounds.min.z, at.z)};
        bounds.max = (vec3){greater(bounds.max.x, at.x), run.mean_y, greater(bounds.max.z, at.z)};
    }
    return bounds;
}

static size_t spread_over(const floor_search *s, floor_run run, vec3 *spawns)
{
    box bounds = bounds_of(s, run);
    vec3 extent = vec3_sub(bounds.max, bounds.min);
    vec3 middle = {0};
    if (!pick_near(s, run, vec3_add(bounds.min, vec3_scale(extent, 0.5)), &middle, 0))
        return 0;
    size_t count = 0;
    for (; count < ARENA_SEATS; count++) {
        vec3 offset = standard_spawn_offset((int)count);
        if (extent.x > extent.z)
            offset = (vec3){offset.z, 0, offset.x};
        if (!pick_near(s, run, vec3_add(middle, offset), spawns, count))
            break;
    }
    return count;
}

bool find_spawns(reader *r, const terrain *t, const cell *origin, spawn_points *out)
{
    size_t layer = (size_t)t->size.x * t->size.z;
    size_t cell_count = layer * (t->size.y + 1);
    region scratch = {0};
    reader own = {&scratch, .error = r->error};
    floor_search s = {t, block_type_named("barrier"), .marks = reader_take(&own, cell_count, 1)};
    /* A spot takes three cells of its column. */
    s.spots = reader_take(&own, layer * (t->size.y / 3 + 1), sizeof *s.spots);
    vec3 *spawns = reader_take(r, ARENA_SEATS, sizeof *spawns);
    bool has_memory = s.marks && s.spots && spawns;
    if (has_memory) {
        floor_run run = choose_floor(&s, origin, cell_count);
        measure_room(&s, run);
        *out = (spawn_points){spawns, spread_over(&s, run, spawns)};
    }
    region_free(&scratch);
    return has_memory;
}

bool spawn_is_sound(const terrain *t, vec3 feet)
{
    const double whole_height = WORLD_MIN_Y - WORLD_MAX_Y - 1;
    box space = body_box_at(feet, POSTURE_STANDING);
    return box_is_free(t, &space) && sweep_y(t, &space, whole_height) > whole_height;
}
