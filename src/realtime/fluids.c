#include "realtime/fluids.h"

#include "core/integers.h"
#include "realtime/block_updates.h"

#include <stdlib.h>

/* A fluid looks this many blocks ahead for a way down, divided by its drop. */
enum { SLOPE_SIGHT_BLOCKS = 4, NO_SLOPE = 100, DRY = -1 };

/* One fluid, as seen from the cell that is being updated. */
typedef struct flow {
    const world *w;
    const terrain *t;
    int first_kind; /* WATER_KIND or LAVA_KIND */
    int drop;
    block_cause cause;
} flow;

bool water_touches(const terrain *t, cell at)
{
    for (block_face face = FACE_UP; face < FACE_COUNT; face++)
        if (terrain_in(t, cell_beside(at, face))->medium == MEDIUM_WATER)
            return true;
    return false;
}

bool lava_is_quenched(const terrain *t, cell at)
{
    return terrain_in(t, at)->medium == MEDIUM_LAVA && water_touches(t, at);
}

static bool is_still(const world *w, cell at)
{
    return changes_mark_at(&w->around->changes, at) & MARK_STILL;
}

/* DRY unless the cell holds this fluid, and feeds its neighbours. */
static int level_in(const flow *f, cell at)
{
    int level = kind_among(f->t, terrain_in(f->t, at), f->first_kind, FLUID_LEVELS);
    return level == 0 && is_still(f->w, at) ? DRY : level;
}

static int level_beside(const flow *f, int level)
{
    int next = (level >= FALLING_LEVEL ? 0 : level) + f->drop;
    return level == DRY || next >= FALLING_LEVEL ? DRY : next;
}

static int sources_beside(const flow *f, cell at)
{
    int sources = 0;
    for (block_face face = FACE_NORTH; face < FACE_COUNT; face++)
        sources += level_in(f, cell_beside(at, face)) == 0;
    return sources;
}

/* What the neighbours of a cell that is no source keep it at. Water between two sources is one. */
static int level_fed_to(const flow *f, cell at)
{
    int best = DRY;
    for (block_face face = FACE_NORTH; face < FACE_COUNT; face++) {
        int fed = level_beside(f, level_in(f, cell_beside(at, face)));
        if (fed != DRY && (best == DRY || fed < best))
            best = fed;
    }
    cell below = cell_beside(at, FACE_DOWN);
    if (f->first_kind == WATER_KIND && sources_beside(f, at) >= 2 &&
        (is_solid(terrain_in(f->t, below)) || level_in(f, below) == 0))
        return 0;
    return level_in(f, cell_beside(at, FACE_UP)) == DRY ? best : FALLING_LEVEL;
}

static bool can_cross(const flow *f, cell at)
{
    return washes_away(terrain_in(f->t, at)) || level_in(f, at) > 0;
}

static bool is_over_a_hole(const flow *f, cell at)
{
    cell below = cell_beside(at, FACE_DOWN);
    return washes_away(terrain_in(f->t, below)) || level_in(f, below) != DRY;
}

/* Steps from `at`, which was entered by way of `heading`, to the nearest way down. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than SLOPE_SIGHT_BLOCKS
static int steps_to_slope(const flow *f, cell at, block_face heading, int sight)
{
    if (is_over_a_hole(f, at))
        return 0;
    int fewest = NO_SLOPE;
    for (block_face face = FACE_NORTH; sight > 0 && face < FACE_COUNT; face++) {
        cell next = cell_beside(at, face);
        if (face != (heading ^ 1) && can_cross(f, next))
            fewest = least(fewest, 1 + steps_to_slope(f, next, face, sight - 1));
    }
    return fewest;
}

/* Whatever is in the way. On a whole floor this is far quicker than to try every path. */
static bool has_hole_within(const flow *f, cell middle, int steps)
{
    for (int dz = -steps; dz <= steps; dz++)
        for (int dx = abs(dz) - steps; dx <= steps - abs(dz); dx++)
            if (is_over_a_hole(f, (cell){middle.x + dx, middle.y, middle.z + dz}))
                return true;
    return false;
}

static void fill(const flow *f, cell at, int level)
{
    set_block(f->w, at, &f->t->kinds[level == DRY ? AIR_KIND : f->first_kind + level], f->cause);
}

/* Only toward the nearest way down, or every way if none is in sight. */
static void spread_sideways(const flow *f, cell at, int level)
{
    int sight = SLOPE_SIGHT_BLOCKS / f->drop;
    if (!has_hole_within(f, at, 1 + sight))
        sight = 0;
    int steps[FACE_COUNT];
    int fewest = NO_SLOPE;
    for (block_face face = FACE_NORTH; face < FACE_COUNT; face++) {
        cell next = cell_beside(at, face);
        steps[face] = can_cross(f, next) ? steps_to_slope(f, next, face, sight) : NO_SLOPE + 1;
        fewest = least(fewest, steps[face]);
    }
    for (block_face face = FACE_NORTH; face < FACE_COUNT; face++)
        if (steps[face] == fewest && washes_away(terrain_in(f->t, cell_beside(at, face))))
            fill(f, cell_beside(at, face), level);
}

/* A fluid that can fall does only that, unless there are three sources beside it. */
static void spread(const flow *f, cell at, int level)
{
    cell below = cell_beside(at, FACE_DOWN);
    const block_kind *under = terrain_in(f->t, below);
    bool sideways = sources_beside(f, at) >= 3;
    if (f->first_kind == LAVA_KIND && kind_among(f->t, under, WATER_KIND, FLUID_LEVELS) >= 0)
        set_block(f->w, below, &f->t->kinds[STONE_KIND], f->cause);
    else if (washes_away(under))
        fill(f, below, FALLING_LEVEL);
    else
        sideways = level == 0 || !is_over_a_hole(f, at);
    if (sideways && level_beside(f, level) != DRY)
        spread_sideways(f, at, level_beside(f, level));
}

void fluid_step(const world *w, cell at)
{
    const terrain *t = w->terrain;
    const block_kind *block = terrain_in(t, at);
    int level = fluid_level(t, block);
    flow f = {w, t, block->medium == MEDIUM_LAVA ? LAVA_KIND : WATER_KIND, block->traits->flow_drop,
              .cause = {"flow", .by = block_owner(w, at)}};
    if (lava_is_quenched(t, at)) {
        set_block(w, at, &t->kinds[level == 0 ? OBSIDIAN_KIND : COBBLESTONE_KIND], f.cause);
        return;
    }
    if (is_still(w, at))
        return;
    int fed = level == 0 ? 0 : level_fed_to(&f, at);
    if (fed != level)
        fill(&f, at, fed);
    if (fed != DRY)
        spread(&f, at, fed);
}
