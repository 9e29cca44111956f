/* POT_PVP: the resource game. Splash first, eat second, and make the other side pay for eating. */
#include "bots/aim.h"
#include "bots/handling.h"
#include "bots/meals.h"
#include "bots/styles/style.h"

enum {
    SPLASH_TICKS = 8,     /* for a pot to land, even one thrown in the air */
    SECOND_POT_TICKS = 3, /* or one more */
    OPENING_TICKS = 3,
    OPENING_WAIT_TICKS = 40 /* for a hit of its own to clear some room */
};

static const double potion_bias_percent = 6;
static const double steep_degrees = 75;

/* At its feet, and backing off, so that the opponent has as little of it as may be. */
static bool splash_at_feet(mind *m, thought *t, int slot)
{
    const observation *o = &t->seen;
    look_along(m, t, yaw_of(o->to_foe), STRAIGHT_DOWN);
    t->heading = vec3_scale(o->to_foe, -1);
    bool is_rising = !o->self->body.on_ground && o->self->body.last_move.y > 0;
    return take_in_hand(m, t, slot) && t->pitch > steep_degrees && !is_rising &&
           throw_from(m, t, slot);
}

/* The next key along is part of the same motion, so no skill is any slower at it. */
static bool throw_second_pot(mind *m, thought *t)
{
    pot_memory *p = &m->style.pot;
    if (p->second_left == 0 || m->pack.pots_on_hotbar == 0) {
        p->second_left = 0;
        return false;
    }
    look_along(m, t, yaw_of(t->seen.to_foe), STRAIGHT_DOWN);
    t->heading = vec3_scale(t->seen.to_foe, -1);
    t->hands_taken = true;
    if (--p->second_left == 0) {
        t->slot = m->pack.slots[ROLE_POT];
        click(m, t, COMMAND_USE);
        p->splash_left = p->double_splash_left = SPLASH_TICKS;
    }
    return true;
}

static bool wants_pot(const mind *m, const thought *t)
{
    double threshold =
        own_threshold(m->settings.pot.potion_percent, m->potion_bias * potion_bias_percent);
    return carries(m, ROLE_POT) && m->style.pot.splash_left == 0 &&
           health_percent_of(t->seen.self) < threshold;
}

static bool is_desperate(const mind *m, const thought *t)
{
    return t->seen.self->health < m->traits[TRAIT_DOUBLE_POT_HEALTH];
}

/* The time to pot is just after a hit: they are flying out of the splash, and the attack bar, which
 * a change of slot empties, is empty already. */
static bool throw_pot(mind *m, thought *t)
{
    pot_memory *p = &m->style.pot;
    const observation *o = &t->seen;
    if (!wants_pot(m, t)) {
        p->wanted_ticks = 0;
        return false;
    }
    bool has_opening = p->opening_left > 0 || is_a_lull(m, t);
    if (!is_desperate(m, t) && (o->foe->eating || is_eating(o->content, o->self)))
        return false;
    if (++p->wanted_ticks < OPENING_WAIT_TICKS && !has_opening && !is_desperate(m, t))
        return false;
    p->wanted_ticks = OPENING_WAIT_TICKS;
    if (splash_at_feet(m, t, m->pack.slots[ROLE_POT])) {
        *p = (pot_memory){.splash_left = SPLASH_TICKS};
        if (is_desperate(m, t))
            p->second_left = SECOND_POT_TICKS + random_below(&m->random, 2);
    }
    return true;
}

/* It keeps two on the hotbar for a double pot, and fills every gap while the screen is open. */
static bool refill_hotbar(mind *m, thought *t)
{
    const pack *p = &m->pack;
    if (p->packed_pot_slot == NO_SLOT || !p->has_free_slot)
        return false;
    bool is_open = m->hand.screen_left > 0 || m->hand.rummage_ticks > 0;
    bool is_due = p->pots_on_hotbar < 2 && !wants_pot(m, t) &&
                  !is_eating(t->seen.content, t->seen.self) &&
                  (is_a_lull(m, t) || t->seen.self->charge_ticks == 1);
    if (is_open ? p->pots_on_hotbar >= 2 && is_desperate(m, t) : !is_due)
        return false;
    rummage(m, t, p->packed_pot_slot, p->spare_slot);
    return true;
}

static bool renew_buff(mind *m, thought *t)
{
    int slot = m->pack.slots[ROLE_BUFF];
    if (slot == NO_SLOT || m->style.pot.splash_left > 0)
        return false;
    if (type_of(t->seen.content, &t->seen.self->slots[slot])->kind == ITEM_POTION)
        return eat_at_leisure(m, t, slot);
    if (splash_at_feet(m, t, slot))
        m->style.pot.splash_left = SPLASH_TICKS;
    return true;
}

/* The apple is for when the pots have run out, or are not to be used this high up the bar. */
static bool eat_apple(mind *m, thought *t)
{
    return m->style.pot.splash_left == 0 && !wants_pot(m, t) &&
           heal_with_apple(m, t, m->settings.pot.apple_percent);
}

static void decide(mind *m, thought *t)
{
    pot_memory *p = &m->style.pot;
    run_down(&p->opening_left);
    run_down(&p->splash_left);
    run_down(&p->double_splash_left);
    if (throw_second_pot(m, t) || refill_hotbar(m, t) || throw_pot(m, t) || go_on_eating(m, t))
        return;
    if (t->seen.foe->eating && !is_desperate(m, t)) {
        t->stance = STANCE_PRESS;
        t->never_guards = true;
    } else if (!eat_apple(m, t)) {
        renew_buff(m, t);
    }
}

/* A splash's effects follow it in the log, up to the next thing that is not one. */
static bool healed_by(const world *w, const fighter *self, const fray_event *splash)
{
    const fray_event *end = w->log->events + w->log->count;
    for (const fray_event *event = splash + 1; event < end && event->type == FRAY_EVENT_HEAL;
         event++)
        if (event->target == seat_of(self))
            return true;
    return false;
}

static void notice(mind *m, const world *w, const fighter *self, const fray_event *event)
{
    pot_memory *p = &m->style.pot;
    notice_apple(w, self, event);
    if (event->type == FRAY_EVENT_SPLASH && healed_by(w, self, event)) {
        report_technique(w, self, "pot");
        if (++p->heals_of_double == 2 && p->double_splash_left > 0)
            report_technique(w, self, "double-pot");
    }
    if (!is_harm_done(w, self, event, "melee"))
        return;
    p->opening_left = OPENING_TICKS;
    if (is_eating(w->content, &w->state->fighters[event->target]))
        report_technique(w, self, "punish-heal");
}

const style_hooks pot_style = {.decide = decide, .notice = notice};
