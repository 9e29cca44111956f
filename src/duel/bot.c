#include "duel/bot.h"

#include "duel/bot_arms.h"
#include "duel/bot_attack.h"
#include "duel/bot_defence.h"
#include "duel/effort.h"
#include "duel/plan.h"
#include "duel/space.h"

#include <limits.h>

enum { IDLE_TICKS = 100, PATIENCE_TICKS = 5 };

void duel_bot_wake(duel_mind *mind, const duel_wits *wits, random_stream dice)
{
    *mind = (duel_mind){.awake = true,
                        .wits = *wits,
                        .dice = dice,
                        .seen_attacker = DUEL_NONE,
                        .repertoire.foe = DUEL_NONE};
}

static duel_command if_allowed(const duel_thought *t, duel_command command)
{
    duel_action action;
    return duel_plan(t->w, t->self, &command, &action) ? duel_no_command() : command;
}

static duel_command with_item(const duel_thought *t, duel_verb verb, duel_item_id item)
{
    duel_command command = duel_command_to(verb, DUEL_NONE);
    command.item = item;
    return if_allowed(t, command);
}

static duel_command rearm(duel_thought *t)
{
    duel_item_id weapon = duel_bot_better_weapon(t);
    return weapon == DUEL_NO_ITEM ? duel_no_command() : with_item(t, DUEL_EQUIP, weapon);
}

static duel_command shake_off(duel_thought *t)
{
    return duel_climber_on(t->w, t->self) ? if_allowed(t, duel_command_to(DUEL_SHAKE, DUEL_NONE))
                                          : duel_no_command();
}

static bool needs(const duel_thought *t, const duel_item *supply)
{
    const duel_fighter *self = t->self;
    return (supply->heal > 0 && self->health * 5 < self->max_health * 2) ||
           (supply->stamina > 0 && self->stamina * 5 < self->max_stamina) ||
           (supply->mend_percent > 0 && self->crippled);
}

static duel_command use_supplies(duel_thought *t)
{
    const duel_stack *pack = t->self->pack;
    for (int i = 0; i < DUEL_PACK_STACKS && pack[i].item != DUEL_NO_ITEM; i++)
        if (pack[i].count > 0 && needs(t, duel_item_of(t->w->content, pack[i].item)))
            return with_item(t, DUEL_USE, pack[i].item);
    return duel_no_command();
}

/* It rests before it has to, so as always to have a guard left in it. */
static duel_command catch_breath(duel_thought *t)
{
    const duel_fighter *self = t->self;
    bool low = self->stamina * 100 < self->max_stamina * t->mind->wits.rest_below_percent;
    return low && self->mount == DUEL_NONE ? duel_command_to(DUEL_REST, DUEL_NONE)
                                           : duel_no_command();
}

static duel_command climb(duel_thought *t)
{
    const duel_content *content = t->w->content;
    if (duel_body_of(content, t->foe)->height == 0 || !t->mind->wits.climbs ||
        t->self->mount != DUEL_NONE || !duel_body_of(content, t->self)->grips)
        return duel_no_command();
    if (t->band > DUEL_SWORD)
        return duel_item_of(content, t->self->held[DUEL_RIGHT])->balance == DUEL_DRAWN
                   ? duel_no_command()
                   : if_allowed(t, duel_command_to(DUEL_APPROACH, t->foe->seat));
    /* It needs breath for the climb, and for some blows at the top. */
    if (t->self->stamina * 2 < t->self->max_stamina)
        return duel_command_to(DUEL_REST, DUEL_NONE);
    return if_allowed(t, duel_command_to(DUEL_CLIMB, t->foe->seat));
}

/* Too close for its own weapon, or where the foe's shorter one reaches. */
static bool wants_room(const duel_thought *t, const duel_option *favourite)
{
    const duel_content *content = t->w->content;
    duel_band theirs = DUEL_KNIFE;
    for (int hand = 0; hand < DUEL_HANDS; hand++) {
        duel_band reach = duel_item_of(content, duel_wielded(content, t->foe, hand))->reach;
        theirs = reach > theirs ? reach : theirs;
    }
    return t->band + 1 < favourite->reach || (t->band < favourite->reach && t->band == theirs);
}

static duel_command keep_distance(duel_thought *t)
{
    const duel_option *favourite = duel_bot_favourite(t);
    if (!favourite || t->self->mount != DUEL_NONE)
        return duel_no_command();
    if (t->band > favourite->reach) {
        bool foe_comes = t->foe->action.verb == DUEL_APPROACH && t->band == favourite->reach + 1;
        if (foe_comes && duel_thinks_to(t, t->mind->wits.spacing_percent))
            return duel_wait_for(most(1, t->foe->action.lands_at - t->now));
        return if_allowed(t, duel_command_to(DUEL_APPROACH, t->foe->seat));
    }
    if (t->mind->gave_ground || !wants_room(t, favourite) ||
        !duel_thinks_to(t, t->mind->wits.spacing_percent))
        return duel_no_command();
    return if_allowed(t, duel_command_to(DUEL_RETREAT, t->foe->seat));
}

/* Where the foe could guard against even its quickest blow, it lets the foe commit itself first.
 * That gains nothing if it would not then guard. */
static duel_command hold_back(duel_thought *t)
{
    const duel_repertoire *known = &t->mind->repertoire;
    const duel_wits *wits = &t->mind->wits;
    int ticks = duel_ticks_to_turn(t->w, t->foe);
    if (t->mind->hesitated || t->mind->trades_blows || t->foe->waiting ||
        t->self->mount != DUEL_NONE || known->quickest_ticks < ticks + known->foe_guard_ticks ||
        wits->defend_percent == 0 || !duel_thinks_to(t, wits->patience_percent))
        return duel_no_command();
    t->technique = "hold-back";
    return duel_wait_for(ticks + PATIENCE_TICKS);
}

static duel_command hesitate(duel_thought *t)
{
    int ticks = random_below(&t->mind->dice, t->mind->wits.hesitation_ticks + 1);
    return ticks > 0 && !t->mind->hesitated ? duel_wait_for(ticks) : duel_no_command();
}

static duel_command attack(duel_thought *t)
{
    return duel_bot_attack(t, INT_MAX);
}

static duel_command bide_time(duel_thought *t)
{
    if (t->self->stamina < t->self->max_stamina)
        return duel_command_to(DUEL_REST, DUEL_NONE);
    return duel_wait_for(IDLE_TICKS);
}

/* Most pressing first. The first that gives a command decides. */
static duel_command (*const urges[])(duel_thought *) = {
    shake_off, duel_bot_answer, use_supplies, rearm,    catch_breath,
    climb,     keep_distance,   hold_back,    hesitate, attack,
};

static duel_command follow_urges(duel_thought *t)
{
    /* Unrolled, the calls are direct and can be inlined. */
#pragma GCC unroll 16
    for (size_t i = 0; i < sizeof urges / sizeof *urges; i++) {
        duel_command command = urges[i](t);
        if (command.verb != DUEL_NO_VERB)
            return command;
    }
    return bide_time(t);
}

static int choose_foe(const duel_world *w, const duel_fighter *self)
{
    if (self->mount != DUEL_NONE && w->fighters[self->mount].team != self->team)
        return self->mount;
    return duel_nearest_enemy(w, self);
}

duel_command duel_bot_decide(duel_mind *mind, const duel_world *w, const duel_fighter *self,
                             const char **technique)
{
    *technique = NULL;
    int foe = choose_foe(w, self);
    if (foe == DUEL_NONE)
        return duel_wait_for(IDLE_TICKS);
    duel_thought t = {.mind = mind,
                      .w = w,
                      .self = self,
                      .foe = &w->fighters[foe],
                      .band = duel_band_between(w, self, &w->fighters[foe]),
                      .now = w->log->tick};
    duel_bot_size_up(&t);
    duel_command command = follow_urges(&t);
    mind->hesitated = command.verb == DUEL_WAIT;
    if (command.verb == DUEL_RETREAT || command.verb == DUEL_ATTACK)
        mind->gave_ground = command.verb == DUEL_RETREAT;
    *technique = t.technique;
    return command;
}
