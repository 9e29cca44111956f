#include "bots/hands.h"

#include "bots/aim.h"
#include "realtime/collision.h"
#include "realtime/shield.h"

enum { COMBO_HITS = 2 };

static const double shield_range_blocks = 4.5;

static const item_type *in_slot(const observation *o, int slot)
{
    return type_of(o->content, &o->self->slots[slot]);
}

static bool is_weapon(const item_type *type)
{
    return type->kind == ITEM_SWORD || type->kind == ITEM_WEAPON;
}

static bool breaks_guards(const item_type *type)
{
    return type->guard_break_ticks > 0;
}

static int first_slot_that(const observation *o, bool (*suits)(const item_type *))
{
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++)
        if (suits(in_slot(o, slot)))
            return slot;
    return -1;
}

/* The first weapon on the hotbar, but an axe for as long as it faces a shield. */
static int wanted_slot(const thought *t)
{
    const observation *o = &t->seen;
    int slot = t->foe_is_guarding ? first_slot_that(o, breaks_guards) : -1;
    if (slot < 0)
        slot = first_slot_that(o, is_weapon);
    return slot < 0 ? o->self->selected_slot : slot;
}

static void choose_slot(mind *m, thought *t)
{
    int wanted = wanted_slot(t);
    m->swap_ticks = wanted == t->slot ? 0 : m->swap_ticks + 1;
    if (m->swap_ticks * MS_PER_TICK > m->traits[TRAIT_SWAP_MS])
        t->slot = wanted;
}

/* A shield is for the time when the opponent can hit and the bot cannot answer: after a miss,
 * or in the middle of a combo. */
static bool wants_shield(const mind *m, const thought *t)
{
    const observation *o = &t->seen;
    const fighter *self = o->self;
    if (!m->plan.shield || !t->engaged || o->gap_blocks > shield_range_blocks ||
        o->foe->shield_up || self->shield_disabled_ticks > 0)
        return false;
    int slot = shield_slot(o->content, self);
    if (slot < 0)
        return false;
    int raise_ticks = in_slot(o, slot)->raise_ticks;
    bool bait_ignored = t->ticks_to_ready <= 0 && flat_dot(o->foe->motion, o->to_foe) > 0;
    if (shield_is_up(o->content, self))
        return !bait_ignored &&
               self->use.ticks < raise_ticks + m->traits[TRAIT_SHIELD_HOLD_MS] / MS_PER_TICK;
    bool outpaced = t->foe_ticks_to_ready < t->ticks_to_ready && t->ticks_to_ready > raise_ticks;
    bool in_a_combo = m->hits_unanswered >= COMBO_HITS && self->window_ticks > 0;
    return t->foe_ticks_to_ready <= raise_ticks + 1 && (outpaced || in_a_combo);
}

static bool is_worth_swinging(const mind *m, const thought *t)
{
    const observation *o = &t->seen;
    const body *b = &o->self->body;
    /* An axe disables a shield at any charge. */
    if (t->foe_is_guarding && breaks_guards(in_slot(o, t->slot)))
        return o->self->charge_ticks > m->plan.click_delay_ticks + 1;
    if (t->ticks_to_ready > 0 || (m->jumped_for_crit && (b->fall_blocks == 0 || b->sprinting)))
        return false;
    bool would_be_blocked = t->foe_is_guarding && m->plan.heeds_shield;
    return !would_be_blocked || m->ticks_facing_shield > SHIELD_STANDOFF_TICKS;
}

static bool has_clear_shot(mind *m, const thought *t)
{
    const observation *o = &t->seen;
    vec3 point;
    if (o->gap_blocks >= m->plan.reach_blocks ||
        believed_reach(m, t, &point) >= m->plan.reach_blocks)
        return false;
    bool clear = line_is_clear(o->terrain, body_eye(&o->self->body), point);
    m->plan.aims_high |= !clear;
    return clear;
}

void use_hands(mind *m, thought *t)
{
    const fighter *self = t->seen.self;
    m->ticks_facing_shield = t->foe_is_guarding ? count_up(m->ticks_facing_shield) : 0;
    t->slot = self->selected_slot;
    t->keys = 0;
    t->attack = false;
    choose_slot(m, t);
    if (wants_shield(m, t)) {
        t->keys |= KEY_USE;
    } else if (self->keys & KEY_USE) {
        /* A client swallows a click in the tick that the shield comes down. */
        m->plan.shield = false;
    } else {
        t->attack =
            t->slot == self->selected_slot && is_worth_swinging(m, t) && has_clear_shot(m, t);
    }
}
