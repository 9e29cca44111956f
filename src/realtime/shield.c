#include "realtime/shield.h"

#include "realtime/item_use.h"
#include "realtime/wear.h"

static const float least_damage_that_wears = 3;

static bool is_in_front(const body *b, vec3 source)
{
    return flat_dot(yaw_direction(b->yaw), vec3_sub(source, b->position)) >= 0;
}

static void break_guard(const world *w, fighter *victim, const fighter *attacker)
{
    int ticks = type_of(w->content, held_stack(attacker))->guard_break_ticks;
    if (ticks == 0)
        return;
    stop_using(w, victim);
    victim->shield_disabled_ticks = ticks;
    world_report(w, FRAY_EVENT_GUARD_BREAK, attacker, victim)->disabled_ticks = ticks;
}

bool shield_meets(const realtime_content *content, const fighter *victim, const blow *hit)
{
    return !hit->pierces && shield_is_up(content, victim) &&
           victim->use.ticks >= item_in_use(content, victim)->raise_ticks &&
           is_in_front(&victim->body, hit->from ? *hit->from : hit->attacker->body.position);
}

bool shield_stops(const world *w, fighter *victim, const blow *hit)
{
    if (!shield_meets(w->content, victim, hit))
        return false;
    world_report(w, FRAY_EVENT_BLOCK, hit->attacker, victim)->blocked_amount = hit->amount;
    if (hit->amount >= least_damage_that_wears &&
        wear_item(w, victim, slot_of_hand(victim, victim->use.hand), (int)(1 + hit->amount)))
        stop_using(w, victim);
    if (hit->cause == CAUSE_MELEE)
        break_guard(w, victim, hit->attacker);
    return true;
}
