#include "realtime/shield.h"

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
    lower_shield(victim);
    victim->shield_disabled_ticks = ticks;
    world_report(w, FRAY_EVENT_GUARD_BREAK, attacker, victim)->disabled_ticks = ticks;
}

bool shield_stops(const world *w, fighter *victim, const blow *hit)
{
    if (!hit->attacker || !shield_is_up(w->content, victim))
        return false;
    int slot = shield_slot(w->content, victim);
    if (victim->shield_ticks < type_of(w->content, &victim->slots[slot])->raise_ticks ||
        !is_in_front(&victim->body, hit->attacker->body.position))
        return false;
    world_report(w, FRAY_EVENT_BLOCK, hit->attacker, victim)->blocked_amount = hit->amount;
    if (hit->amount >= least_damage_that_wears &&
        wear_item(w, victim, slot, (int)(1 + hit->amount)))
        lower_shield(victim);
    break_guard(w, victim, hit->attacker);
    return true;
}

void shield_tick(const world *w, fighter *f)
{
    f->shield_ticks = shield_is_up(w->content, f) ? count_up(f->shield_ticks) : 0;
    f->shield_disabled_ticks -= f->shield_disabled_ticks > 0;
    f->clicked_use = false;
}
