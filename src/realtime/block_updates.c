#include "realtime/block_updates.h"

#include "core/integers.h"
#include "realtime/fluids.h"

#include <limits.h>

enum { FIRE_LIFE_TICKS = 400 };

static void add_update(const world *w, cell at, int delay_ticks)
{
    surroundings *around = w->around;
    int due = world_now(w) + delay_ticks;
    around->quiet_until_tick = least(around->quiet_until_tick, due);
    if (around->update_count < MAX_BLOCK_UPDATES)
        around->updates[around->update_count++] = (block_update){at, due};
}

static block_update *update_awaited(surroundings *around, cell at)
{
    for (block_update *u = around->updates; u < around->updates + around->update_count; u++)
        if (cells_match(u->at, at) && u->due_tick != 0)
            return u;
    return NULL;
}

/* A cell waits for one update at most: the sooner. */
static void schedule(const world *w, cell at, int delay_ticks)
{
    surroundings *around = w->around;
    block_update *awaited = update_awaited(around, at);
    if (!awaited) {
        add_update(w, at, delay_ticks);
        return;
    }
    awaited->due_tick = least(awaited->due_tick, world_now(w) + delay_ticks);
    around->quiet_until_tick = least(around->quiet_until_tick, awaited->due_tick);
}

/* An update that was meant for the block before must not put out a new fire. */
static void schedule_burning_out(const world *w, cell at)
{
    block_update *stale = update_awaited(w->around, at);
    if (stale)
        stale->due_tick = w->around->quiet_until_tick = 0;
    add_update(w, at, FIRE_LIFE_TICKS);
}

static void wake(const world *w, cell at, const block_kind *block)
{
    const terrain *t = w->terrain;
    if (block->medium == MEDIUM_NONE)
        return;
    if (block->medium == MEDIUM_FIRE && !is_solid(terrain_in(t, cell_beside(at, FACE_DOWN))))
        schedule(w, at, 1);
    else if (fluid_level(t, block) >= 0)
        schedule(w, at, lava_is_quenched(t, at) ? 1 : block->traits->flow_ticks);
}

void set_block_unreported(const world *w, cell at, const block_kind *kind, block_mark mark)
{
    changes_put(&w->around->changes, &w->around->view, at, kind, mark);
    for (int seat = 0; kind->shape.count > 0 && seat < w->state->seats_used; seat++)
        w->state->fighters[seat].body.has_headroom = false;
    if (!w->terrain->has_media)
        return;
    if (kind->medium == MEDIUM_FIRE)
        schedule_burning_out(w, at);
    wake(w, at, kind);
    const block_kind *beside[FACE_COUNT];
    terrain_beside(w->terrain, at, beside);
#pragma GCC unroll 6
    for (block_face face = 0; face < FACE_COUNT; face++)
        wake(w, cell_beside(at, face), beside[face]);
}

bool can_set_block(const world *w, cell at)
{
    return !w->setup->fixed_blocks && w->around->changes_this_tick < MAX_BLOCK_CHANGES_PER_TICK &&
           changes_have_room(&w->around->changes, at);
}

bool set_block(const world *w, cell at, const block_kind *kind, block_cause cause)
{
    if (!can_set_block(w, at))
        return false;
    w->around->changes_this_tick++;
    world_report(w, FRAY_EVENT_BLOCK_CHANGE, cause.by, NULL)->block_change =
        (fray_block_change_event){kind->type->name, cause.name, at, kind->state,
                                  terrain_in(w->terrain, at)->state};
    int owner = seat_of(cause.by) < MARK_OWNER ? seat_of(cause.by) + 1 : 0;
    int mark = kind->state == AIR ? 0 : owner | (cause.still ? MARK_STILL : 0);
    set_block_unreported(w, at, kind, (block_mark)mark);
    return true;
}

const fighter *block_owner(const world *w, cell at)
{
    int number = changes_mark_at(&w->around->changes, at) & MARK_OWNER;
    return number ? &w->state->fighters[number - 1] : NULL;
}

static void update(const world *w, cell at)
{
    const terrain *t = w->terrain;
    if (terrain_in(t, at)->medium == MEDIUM_FIRE)
        set_block(w, at, &t->kinds[AIR_KIND], (block_cause){.name = "burn-out"});
    else if (fluid_level(t, terrain_in(t, at)) >= 0)
        fluid_step(w, at);
}

/* An update that is done, or cancelled, has a due tick of 0 until the pool is closed up. */
void block_updates_tick(const world *w)
{
    const int most_changes_per_update = 6;
    surroundings *around = w->around;
    if (world_now(w) < around->quiet_until_tick)
        return;
    for (int i = 0; i < around->update_count; i++) {
        block_update *u = &around->updates[i];
        if (u->due_tick == 0 || u->due_tick > world_now(w) ||
            around->changes_this_tick + most_changes_per_update > MAX_BLOCK_CHANGES_PER_TICK)
            continue;
        u->due_tick = 0;
        update(w, u->at);
    }
    int kept = 0;
    int soonest = INT_MAX;
    for (int i = 0; i < around->update_count; i++) {
        if (around->updates[i].due_tick == 0)
            continue;
        soonest = least(soonest, around->updates[i].due_tick);
        around->updates[kept++] = around->updates[i];
    }
    around->update_count = kept;
    around->quiet_until_tick = soonest;
}
