#include "bots/hands.h"

#include "bots/aim.h"
#include "bots/chase.h"
#include "bots/handling.h"
#include "realtime/collision.h"
#include "realtime/melee.h"
#include "realtime/shield.h"

enum { COMBO_HITS = 2 };

static const double shield_range_blocks = 4.5;
static const double hopeful_reach_blocks = REACH_BLOCKS + 0.3;

static const item_type *in_slot(const observation *o, int slot)
{
    return type_of(o->content, &o->self->slots[slot]);
}

static bool breaks_guards(const item_type *type)
{
    return type->guard_break_ticks > 0;
}

/* One with no weapon punches with whatever the use key would not eat, throw or place. */
static int fist_slot(const mind *m, const thought *t)
{
    bool is_harmless = in_slot(&t->seen, t->slot)->kind == ITEM_PLAIN;
    return is_harmless || !m->pack.has_free_slot ? t->slot : m->pack.spare_slot;
}

/* Its weapon, but an axe for as long as it faces a shield. */
static int wanted_slot(const mind *m, const thought *t)
{
    int slot = m->pack.weapon_slot;
    if (slot == NO_SLOT)
        return fist_slot(m, t);
    bool needs_axe = t->foe_is_guarding && !breaks_guards(in_slot(&t->seen, slot));
    return needs_axe && carries(m, ROLE_AXE) ? m->pack.slots[ROLE_AXE] : slot;
}

/* Returns whether the hand holds something to fight with. Going back to the weapon is the last step
 * of a drill, and as quick as the others. */
static bool choose_slot(mind *m, thought *t)
{
    int wanted = wanted_slot(m, t);
    if (wanted < HOTBAR_SLOTS && is_weapon(in_slot(&t->seen, t->slot))) {
        reach_for(m, t, wanted, m->traits[TRAIT_SWAP_MS]);
        return true;
    }
    return take_in_hand(m, t, wanted);
}

static bool can_raise_shield(const thought *t)
{
    const observation *o = &t->seen;
    item_kind held = in_slot(o, t->slot)->kind;
    return !t->never_guards && o->self->shield_disabled_ticks == 0 && held <= ITEM_SHIELD &&
           shield_slot(o->content, o->self) >= 0;
}

/* A shield is for the time when the opponent can hit and the bot cannot answer: after a miss,
 * or in the middle of a combo. */
static bool wants_shield(const mind *m, const thought *t)
{
    const observation *o = &t->seen;
    const fighter *self = o->self;
    if (t->must_guard || (m->guards_overhead && t->smash_is_coming))
        return can_raise_shield(t);
    if (!m->plan.shield || !t->engaged || o->gap_blocks > shield_range_blocks ||
        o->foe->shield_up || o->foe->eating || !can_raise_shield(t) || has_their_back(o) ||
        faces_a_runner(m))
        return false;
    int raise_ticks = in_slot(o, shield_slot(o->content, self))->raise_ticks;
    bool bait_ignored = t->ticks_to_ready <= 0 && flat_dot(o->foe->motion, o->to_foe) > 0;
    if (shield_is_up(o->content, self))
        return !bait_ignored &&
               self->use.ticks < raise_ticks + m->traits[TRAIT_SHIELD_HOLD_MS] / MS_PER_TICK;
    int threat_ticks = foe_ticks_to_ready(o);
    bool outpaced = threat_ticks < t->ticks_to_ready && t->ticks_to_ready > raise_ticks;
    bool in_a_combo = m->hits_unanswered >= COMBO_HITS && self->window_ticks > 0;
    return threat_ticks <= raise_ticks + 1 && (outpaced || in_a_combo);
}

/* One test that rules out most ticks, ahead of the next two. */
static bool may_swing(const mind *m, const thought *t, bool at_any_range)
{
    bool in_range = at_any_range | (t->seen.gap_blocks < m->plan.reach_blocks);
    return in_range & ((t->ticks_to_ready <= 0) | t->foe_is_guarding);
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

bool has_clear_shot(mind *m, const thought *t)
{
    const observation *o = &t->seen;
    vec3 point;
    if (o->gap_blocks >= m->plan.reach_blocks ||
        believed_reach(m, t, &point) >= m->plan.reach_blocks)
        return false;
    bool clear = line_is_clear(o->terrain, o->eye, point);
    m->plan.aims_high |= !clear;
    return clear;
}

void use_hands(mind *m, thought *t)
{
    const fighter *self = t->seen.self;
    if (!choose_slot(m, t))
        return;
    /* Held in a web that it cannot cut, it will get no nearer for waiting. */
    if (body_is_in(&self->body, MEDIUM_WEB) && !carries(m, ROLE_SWORD))
        m->plan.reach_blocks = greater(m->plan.reach_blocks, hopeful_reach_blocks);
    if (wants_shield(m, t) && !would_work_an_anchor(t)) {
        t->keys |= KEY_USE;
    } else if (self->keys & KEY_USE) {
        /* A client swallows a click in the tick that the shield comes down. */
        m->plan.shield = false;
    } else {
        bool clicks_on =
            (m->settings.swing_charge <= STRONG_CHARGE && t->engaged) || must_lash_out(t);
        t->attack = may_swing(m, t, clicks_on) && t->slot == self->selected_slot &&
                    is_worth_swinging(m, t) && (clicks_on || has_clear_shot(m, t));
    }
}
