/* Blasts and the mace. */
#include "coach/watch.h"

#include <string.h>

static const double trifling_damage = 1;
static const double real_flight_blocks = 3;

/* The attack that a flight was for, at the least. */
static const double missed_smash_cost_hits = 1;

void weapons_begin(const watch *w)
{
    weapon_notes *notes = &w->notes->weapons;
    const block_type *anchor = w->world->terrain->kinds[ANCHOR_KIND].type;
    const block_type *lava = w->world->terrain->kinds[LAVA_KIND].type;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const item_type *type = type_of(w->world->content, &w->self->slots[slot]);
        notes->has_blasts |= type->kind == ITEM_CRYSTAL || block_type_of(type->block) == anchor;
        notes->has_mace |= type->kind == ITEM_MACE;
        notes->has_axe |= type->guard_break_ticks > 0;
        notes->has_lava |= block_type_of(type->block) == lava;
    }
}

static void note_blast(const watch *w, const fray_event *blast)
{
    double given = 0;
    double own = 0;
    for (const fray_event *e = blast; (e = watch_next_effect(w, e));) {
        if (e->type != FRAY_EVENT_DAMAGE || strcmp(e->damage.cause, blast->blast.kind) != 0)
            continue;
        own += e->target == w->notes->seat ? e->damage.amount : 0;
        given += watch_is_opponent(w, e->target) ? e->damage.amount : 0;
    }
    w->notes->weapons.blast_damage += given;
    w->notes->weapons.self_damage += own;
    bool backfired = own > given + trifling_damage;
    note_chance(w->notes, HABIT_SELF_DAMAGE, backfired, (lapse){own, .cost_health = own - given});
    if (backfired)
        note_moment(w->notes, MOMENT_SELF_DAMAGE, (weighed_moment){w->tick, own, own - given});
}

static void note_smash(const watch *w, double fall_blocks)
{
    weapon_notes *notes = &w->notes->weapons;
    tally_add(&notes->smash_height, fall_blocks);
    note_moment(w->notes, MOMENT_SMASH, (weighed_moment){w->tick, fall_blocks, fall_blocks});
    if (notes->is_launched)
        note_chance(w->notes, HABIT_MISSED_SMASHES, false, (lapse){0});
    notes->is_launched = false;
    notes->flight_fall_blocks = 0;
}

void weapons_notice(const watch *w, const fray_event *event)
{
    weapon_notes *notes = &w->notes->weapons;
    bool is_own = event->source == w->notes->seat;
    if (is_own && event->type == FRAY_EVENT_BLAST &&
        (event->blast.kind == blast_names[BLAST_CRYSTAL] ||
         event->blast.kind == blast_names[BLAST_ANCHOR]))
        note_blast(w, event);
    if (is_own && event->type == FRAY_EVENT_SMASH && watch_is_opponent(w, event->target))
        note_smash(w, event->smash.fall_blocks);
    bool lifts = (is_own && event->type == FRAY_EVENT_PUSH) || event->type == FRAY_EVENT_TELEPORT;
    if (lifts && event->target == w->notes->seat && notes->has_mace) {
        notes->is_launched = true;
        notes->launch_tick = w->tick;
    }
}

void weapons_follow(const watch *w)
{
    /* A client leaves the ground only when it hears of the push. */
    enum { TAKE_OFF_TICKS = 10 };
    weapon_notes *notes = &w->notes->weapons;
    if (!notes->is_launched)
        return;
    double fall = notes->flight_fall_blocks =
        greater(notes->flight_fall_blocks, w->self->body.fall_blocks);
    if (!w->self->body.on_ground || w->tick - notes->launch_tick < TAKE_OFF_TICKS)
        return;
    if (fall >= real_flight_blocks) {
        note_chance(w->notes, HABIT_MISSED_SMASHES, true,
                    (lapse){fall, .cost_hits = missed_smash_cost_hits});
        note_moment(w->notes, MOMENT_MISSED_SMASH, (weighed_moment){w->tick, fall, fall});
    }
    notes->is_launched = false;
    notes->flight_fall_blocks = 0;
}
