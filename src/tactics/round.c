#include "tactics/round.h"

#include "tactics/board.h"
#include "tactics/creatures/turn.h"
#include "tactics/damage.h"
#include "tactics/effects.h"
#include "tactics/strike.h"
#include "tactics/use.h"

void round_end_hero_turn(battle *b)
{
    unit *hero = hero_of(b);
    REPORT(b, hero, NULL, FRAY_TACTICS_TURN_END);
    hero->has_acted = true;
    unit_trigger(b, hero, ON_TURN_END);
    battle_goes_on(b);
}

static void take_turns(battle *b)
{
    FOR_EACH_UNIT(u, b) {
        if (unit_is_hero(u) || !unit_lives(u) || !battle_goes_on(b))
            continue;
        if (!u->has_acted)
            creature_take_turn(b, u);
        if (unit_lives(u))
            unit_trigger(b, u, ON_TURN_END);
    }
}

static void pulse(battle *b, unit *u)
{
    if (unit_lives(u))
        unit_trigger(b, u, ON_ROUND);
    unit_heal(b, u, u->stats.of[STAT_REGEN]);
    if (unit_lives(u))
        unit_age_effects(b, u);
    /* Whatever it catches from here on belongs to the next round. */
    u->has_acted = false;
}

static void pulse_creatures(battle *b)
{
    FOR_EACH_UNIT(u, b)
        if (!unit_is_hero(u))
            pulse(b, u);
}

static void pulse_hero(battle *b)
{
    pulse(b, hero_of(b));
}

static void refill(battle *b)
{
    hero_state *hero = &b->state->hero;
    if (!hero->has_killed)
        hero->streak = 0;
    hero->has_killed = false;
    hero->ap_spent = hero->ap_refunded = 0;
    FOR_EACH_UNIT(u, b) {
        u->tiles_moved = 0;
        u->has_moved = u->has_attacked = u->has_acted = false;
    }
    b->state->round++;
    if (b->log)
        b->log->tick = b->state->round;
    REPORT(b, NULL, NULL, FRAY_TACTICS_ROUND, .amount = b->state->round + 1);
}

void round_finish(battle *b)
{
    static void (*const stages[])(battle *) = {
        take_turns, pulse_creatures, pulse_hero, board_run_round, use_set_off_charges, refill,
    };
    for (size_t i = 0; i < sizeof stages / sizeof *stages && battle_goes_on(b); i++)
        stages[i](b);
}
