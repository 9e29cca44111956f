#include "duel/actions.h"

#include "duel/blow.h"
#include "duel/effort.h"
#include "duel/gear.h"
#include "duel/plan.h"
#include "duel/space.h"
#include "duel/wounds.h"

static fray_duel_event *report(duel_world *w, fray_duel_kind kind, const duel_fighter *f,
                               const duel_action *action)
{
    fray_duel_event *event = duel_report(w, kind, f->seat, action->target);
    event->name = duel_action_name(action);
    if (action->verb == DUEL_ATTACK || action->verb == DUEL_BLOCK) {
        event->item = duel_item_of(w->content, action->item)->name;
        event->aim = duel_cell_names[action->cell];
    }
    return event;
}

/* A long wait is so many waits of one tick, which anything worth seeing brings to an end. */
static void rouse_the_waiting(duel_world *w, int tick)
{
    for (int i = 0; i < w->count; i++)
        if (w->fighters[i].waiting)
            w->fighters[i].turn_at = least(w->fighters[i].turn_at, tick);
}

static void handle_item(duel_world *w, duel_fighter *f, const duel_action *action)
{
    const duel_item *item = duel_item_of(w->content, action->item);
    duel_take_out(f, action->item);
    if (action->verb == DUEL_USE) {
        duel_treat(w, f, item);
    } else {
        if (action->hand == DUEL_NONE)
            duel_wear(w->content, f, action->item);
        else
            duel_hold(w->content, f, action->item, action->hand);
        duel_report(w, FRAY_DUEL_EQUIP, f->seat, FRAY_NOBODY)->item = item->name;
    }
    duel_refit(w->content, f);
}

static void wind_up(duel_world *w, duel_fighter *f, const duel_action *action)
{
    f->action = *action;
    if (action->verb == DUEL_ATTACK) {
        f->last_target = action->target;
        f->last_aims[action->target] = (int8_t)action->cell;
    }
    if (action->verb == DUEL_ATTACK && action->attack == DUEL_SHOOT) {
        duel_item_id arrow = duel_ammunition(w->content, f);
        duel_take_out(f, arrow);
        if (duel_item_of(w->content, arrow)->weight > 0 || duel_carried(f, arrow) == 0)
            duel_refit(w->content, f);
    }
    report(w, FRAY_DUEL_WIND_UP, f, action)->amount = action->ticks;
}

bool duel_obey(duel_world *w, duel_fighter *f, const duel_command *command)
{
    duel_action action;
    const char *refusal = duel_plan(w, f, command, &action);
    if (refusal) {
        event_add(w->log, FRAY_EVENT_REFUSED, f->seat, FRAY_NOBODY)->reason = refusal;
        return false;
    }
    if (action.verb == DUEL_LOOK) {
        duel_report(w, FRAY_DUEL_LOOK, f->seat, action.target);
        return true;
    }
    f->stance = DUEL_STANDING;
    f->waiting = action.verb == DUEL_WAIT;
    if (f->waiting) {
        f->turn_at = action.lands_at;
        return true;
    }
    f->stamina -= most(0, action.stamina);
    if (action.verb == DUEL_EQUIP || action.verb == DUEL_USE)
        handle_item(w, f, &action);
    else
        wind_up(w, f, &action);
    duel_spend_turn(w, f, action.ticks);
    rouse_the_waiting(w, w->log->tick + 1);
    return true;
}

static void land_stance(duel_world *w, duel_fighter *f, const duel_action *action)
{
    if (action->verb == DUEL_DODGE)
        f->stance.dodge = action->cell;
    else
        f->stance = (duel_stance){DUEL_CENTRE, action->cell, action->hand};
    report(w, FRAY_DUEL_STANCE, f, action);
}

/* The other may have moved meanwhile, so the step is from the band that they are in by now. */
static void land_step(duel_world *w, duel_fighter *f, const duel_action *action)
{
    const duel_fighter *other = &w->fighters[action->target];
    if (other->mount == f->seat) {
        report(w, FRAY_DUEL_MISS, f, action)->reason = "held";
        return;
    }
    int band = (int)duel_band_between(w, f, other) + (action->verb == DUEL_APPROACH ? -1 : 1);
    if (band >= DUEL_KNIFE && band <= DUEL_FAR && duel_can_stand_at(w, f, other, (duel_band)band))
        duel_stand_at(w, f, other, (duel_band)band);
    report(w, FRAY_DUEL_STEP, f, action)->aim = duel_band_names[duel_band_between(w, f, other)];
}

static void land_climb(duel_world *w, duel_fighter *f, const duel_action *action)
{
    const duel_fighter *mount = &w->fighters[action->target];
    if (!duel_stands(mount) || duel_band_between(w, f, mount) > DUEL_SWORD) {
        report(w, FRAY_DUEL_MISS, f, action)->reason =
            duel_stands(mount) ? "out of reach" : "no target";
        return;
    }
    duel_mount(w, f, mount);
    duel_report(w, FRAY_DUEL_CLIMB, f->seat, mount->seat)->amount =
        duel_body_of(w->content, mount)->height;
}

static void land_descent(duel_world *w, duel_fighter *f, const duel_action *action)
{
    if (f->mount == DUEL_NONE)
        return;
    duel_dismount(w, f, DUEL_KNIFE);
    duel_report(w, FRAY_DUEL_DESCEND, f->seat, action->target);
}

static void land_shake(duel_world *w, duel_fighter *f, const duel_action *action)
{
    if (!duel_climber_on(w, f))
        report(w, FRAY_DUEL_MISS, f, action)->reason = "no target";
    for (int i = 0; i < w->count; i++)
        if (w->fighters[i].mount == f->seat)
            duel_throw_off(w, &w->fighters[i]);
}

static void land_rest(duel_world *w, duel_fighter *f, const duel_action *action)
{
    int regained = least(-action->stamina, f->max_stamina - f->stamina);
    f->stamina += regained;
    duel_report(w, FRAY_DUEL_REST, f->seat, FRAY_NOBODY)->amount = regained;
}

static void land_flight(duel_world *w, duel_fighter *f, const duel_action *action)
{
    (void)action;
    duel_report(w, FRAY_DUEL_FLEE, f->seat, FRAY_NOBODY);
}

static const struct landing {
    int rank;
    void (*land)(duel_world *w, duel_fighter *f, const duel_action *action);
} landings[DUEL_VERBS] = {
    [DUEL_DODGE] = {0, land_stance},    [DUEL_BLOCK] = {0, land_stance},
    [DUEL_REST] = {0, land_rest},       [DUEL_APPROACH] = {1, land_step},
    [DUEL_RETREAT] = {1, land_step},    [DUEL_CLIMB] = {1, land_climb},
    [DUEL_DESCEND] = {1, land_descent}, [DUEL_ATTACK] = {2, duel_strike},
    [DUEL_SHAKE] = {3, land_shake},     [DUEL_FLEE] = {4, land_flight},
};

int duel_landing_rank(duel_verb verb)
{
    return landings[verb].rank;
}

void duel_land(duel_world *w, duel_fighter *f)
{
    duel_action action = f->action;
    f->action = (duel_action){0};
    landings[action.verb].land(w, f, &action);
    if (!duel_is_guard(action.verb))
        rouse_the_waiting(w, w->log->tick);
}
