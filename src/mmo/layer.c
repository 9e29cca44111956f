#include "mmo/layer.h"

#include "mmo/abilities.h"
#include "mmo/pipeline.h"
#include "mmo/profile.h"
#include "mmo/progress.h"
#include "mmo/statuses.h"
#include "realtime/hooks.h"

static void on_death(const world *w, fighter *victim, const fighter *killer)
{
    mmo_seat *seat = mmo_seat_of(w, victim);
    mmo_clear_statuses(w, victim);
    memset(seat->lapse_ticks, 0, sizeof seat->lapse_ticks);
    memset(seat->combo_end_ticks, 0, sizeof seat->combo_end_ticks);
    if (killer)
        mmo_reward_kill(w, world_find(w, killer->id), victim);
}

static void tick_seat(const world *w, fighter *f)
{
    bool is_player = mmo_is_player(w, f);
    if (is_player) {
        mmo_abilities_tick(w, f);
        mmo_explore(w, f);
    }
    mmo_set_needs_tick(w, f, mmo_statuses_tick(w, f) || is_player);
}

static void on_tick(const world *w)
{
    const uint64_t *needs_tick = mmo_layer_of(w)->needs_tick;
    for (int seat = 0; seat < w->state->seats_used; seat++)
        if (needs_tick[seat / 64] >> seat % 64 & 1 && is_alive(&w->state->fighters[seat]))
            tick_seat(w, &w->state->fighters[seat]);
}

static const world_hooks hooks = {mmo_hurt, mmo_carry_out, on_death, on_tick};

void mmo_attach(world *w, void *bytes)
{
    w->hooks = &hooks;
    w->layer = bytes;
}

void mmo_reset(const world *w, const mmo_settings *settings, mmo_map map)
{
    *mmo_layer_of(w) = (mmo_layer){settings, map, .explains = settings->debug};
}

void mmo_copy(const world *to, const world *from)
{
    memcpy(to->layer, from->layer, mmo_layer_bytes(from->state->seats_used));
}

void mmo_enter(const world *w, fighter *f, const mmo_character *who)
{
    mmo_seat *seat = mmo_seat_of(w, f);
    *seat = (mmo_seat){.biome = mmo_place_of(w, f).biome, .who = *who};
    mmo_set_needs_tick(w, f, who->entity == MMO_ENTITY_PLAYER);
    /* The ground that one arrives on was not walked to. */
    if (mmo_is_player(w, f))
        mmo_mark_ground(&seat->who.progress, f->body.position);
    mmo_settle_levels(mmo_settings_of(w), seat);
    mmo_revive(w, f);
}

void mmo_revive(const world *w, fighter *f)
{
    mmo_clear_statuses(w, f);
    mmo_refresh_profile(w, f);
    f->health = f->max_health;
}

void mmo_reload(const world *w, const mmo_settings *settings, mmo_map map)
{
    mmo_reset(w, settings, map);
    for (int i = 0; i < w->state->seats_used; i++) {
        fighter *f = &w->state->fighters[i];
        if (!f->present)
            continue;
        mmo_set_needs_tick(w, f, true);
        mmo_settle_levels(settings, mmo_seat_of(w, f));
        mmo_refresh_profile(w, f);
    }
}

static const state_field progress_state[] = {
    STATE_VALUE(mmo_progress, xp),
    STATE_VALUES(mmo_progress, skill_xp),
    STATE_VALUES(mmo_progress, explored),
    {0},
};

static const state_field character_state[] = {
    STATE_VALUE(mmo_character, entity),
    STATE_VALUE(mmo_character, baby),
    STATE_VALUE(mmo_character, level),
    STATE_VALUE(mmo_character, permissions),
    STATE_VALUE(mmo_character, fixed),
    STATE_VALUES(mmo_character, fixed_stats),
    STATE_RECORD(mmo_character, progress, progress_state),
    {0},
};

static const state_field affliction_state[] = {
    STATE_VALUE(mmo_affliction, stacks),
    STATE_VALUE(mmo_affliction, end_tick),
    STATE_VALUE(mmo_affliction, pulse_tick),
    STATE_RECORD(mmo_affliction, source, fighter_id_state),
    {0},
};

/* Levels follow from the rest. */
static const state_field seat_state[] = {
    STATE_RECORDS(mmo_seat, statuses, affliction_state),
    STATE_VALUES(mmo_seat, ready_ticks),
    STATE_VALUES(mmo_seat, lapse_ticks),
    STATE_VALUES(mmo_seat, combo_end_ticks),
    STATE_VALUE(mmo_seat, tap_end_tick),
    STATE_VALUE(mmo_seat, biome),
    STATE_RECORD(mmo_seat, who, character_state),
    {0},
};

uint64_t mmo_hash(const world *w)
{
    uint64_t hash = world_hash(w);
    for (int i = 0; i < w->state->seats_used; i++)
        if (w->state->fighters[i].present)
            hash = hash_state(hash, seat_state, &mmo_layer_of(w)->seats[i]);
    return hash;
}
