#include "tactics/rules.h"

#include "tactics/hero/controller.h"
#include "tactics/load/reading.h"
#include "tactics/outlook.h"
#include "tactics/roster.h"
#include "tactics/round.h"
#include "tactics/setup.h"

#include <string.h>

enum { MAX_QUEUED_ORDERS = 32 };

typedef struct tactics_state {
    uint64_t seed;
    bool begun;
    bool hero_is_taken; /* by the caller, from its controller */
    size_t script_line;
    int wait_until_round;
    int queued;
    order queue[MAX_QUEUED_ORDERS];
    hero_mind mind;
    int summonses_named;
    unit_label summoned_names[MAX_UNITS];
    battle_state battle; /* last, so that a copy can stop early */
} tactics_state;

battle tactics_battle_of(const fray_match *match)
{
    tactics_state *state = match->state;
    return (battle){.content = tactics_setup_of(match->scenario)->content, .state = &state->battle};
}

battle tactics_next_battle(const fray_match *match, battle_state *scratch)
{
    const tactics_state *state = match->state;
    battle b = tactics_battle_of(match);
    battle next = battle_fork(&b, scratch);
    if (!state->begun)
        battle_begin(&next, state->seed);
    return next;
}

bool tactics_has_orders(const fray_match *match)
{
    return ((const tactics_state *)match->state)->queued > 0;
}

static bool check_content(reader *r, const node *content)
{
    return tactics_content_read(r, content) != NULL;
}

static bool compile(reader *r, const node *document, const node *content, fray_scenario *scenario)
{
    scenario->state_bytes = sizeof(tactics_state);
    scenario->event_capacity = STEP_EVENT_CAPACITY;
    return tactics_compile(r, document, content, scenario);
}

/* What happens as a battle starts waits for the first step, so that it is among the events. */
static void reset(fray_match *match, uint64_t seed)
{
    const tactics_setup *setup = tactics_setup_of(match->scenario);
    tactics_state *state = match->state;
    memset(state, 0, offsetof(tactics_state, queue));
    state->seed = seed;
    state->summonses_named = 0;
    hero_mind_wake(&state->mind, seed);
    battle_copy(&state->battle, &setup->start);
    for (int slot = 0; slot < state->battle.unit_count; slot++)
        state->battle.units[slot].self_driven &= !(setup->scripted_units & FLAG(slot));
}

static void copy(fray_match *to, const fray_match *from)
{
    const tactics_state *source = from->state;
    memcpy(to->state, source, offsetof(tactics_state, battle));
    battle_copy(&((tactics_state *)to->state)->battle, &source->battle);
}

static bool take_command(fray_match *match, int fighter, const char *words, fray_error *error)
{
    const tactics_setup *setup = tactics_setup_of(match->scenario);
    tactics_state *state = match->state;
    if (state->queued == MAX_QUEUED_ORDERS)
        return error_set(error, FRAY_REFUSED, "at most %d commands may wait for their steps",
                         MAX_QUEUED_ORDERS);
    order *given = &state->queue[state->queued];
    bool understood = order_parse(setup->content, &setup->cast, fighter, words, given, error);
    state->queued += understood;
    return understood;
}

static bool take_over(fray_match *match, int fighter, fray_error *error)
{
    if (fighter != HERO)
        return error_set(error, FRAY_BAD_INPUT, "only the hero can be controlled");
    ((tactics_state *)match->state)->hero_is_taken = true;
    return true;
}

static void take_queued_order(battle *b, tactics_state *state)
{
    order_apply(b, &state->queue[0]);
    memmove(state->queue, state->queue + 1, (size_t)--state->queued * sizeof *state->queue);
}

static void let_hero_act(battle *b, const tactics_setup *setup, tactics_state *state)
{
    if (setup->hero_bot && !state->hero_is_taken)
        hero_act(b, setup->hero_bot, &state->mind);
    else
        action_apply(b, (action){.verb = VERB_END});
}

/* The lines for creatures that follow the end of the hero's turn are their turns in that round,
 * unless they have had them. */
static void run_creatures_lines(battle *b, const tactics_setup *setup, tactics_state *state)
{
    uint32_t still_to_act = 0;
    FOR_EACH_UNIT(u, b)
        still_to_act |= u->has_acted ? 0 : FLAG(u->slot);
    while (state->script_line < setup->script.count && battle_goes_on(b) && !battle_is_spent(b)) {
        const script_step *line = &setup->script.items[state->script_line];
        if (line->wait_rounds != NONE || !(still_to_act & FLAG(line->given.actor)))
            return;
        state->script_line++;
        order_apply(b, &line->given);
    }
}

static void follow_script(battle *b, const tactics_setup *setup, tactics_state *state)
{
    int round = b->state->round;
    if (round >= state->wait_until_round && state->script_line < setup->script.count) {
        const script_step *line = &setup->script.items[state->script_line++];
        if (line->wait_rounds == NONE) {
            order_apply(b, &line->given);
            if (hero_of(b)->has_acted)
                run_creatures_lines(b, setup, state);
            return;
        }
        state->wait_until_round = round + line->wait_rounds;
    }
    if (round < state->wait_until_round)
        let_hero_act(b, setup, state);
}

static void name_newcomers(const battle *b, const tactics_setup *setup, tactics_state *state)
{
    if (state->summonses_named == b->state->summonses)
        return;
    FOR_EACH_UNIT(u, b)
        if (u->summons > state->summonses_named)
            state->summoned_names[u->slot] = unit_name(&setup->cast, b, u);
    state->summonses_named = b->state->summonses;
}

static bool is_out_of_time(const tactics_setup *setup, const tactics_state *state)
{
    if (!setup->scripted)
        return state->battle.round >= setup->time_limit_rounds;
    return state->script_line == setup->script.count && state->queued == 0 &&
           state->battle.round >= state->wait_until_round;
}

static void step(fray_match *match)
{
    const tactics_setup *setup = tactics_setup_of(match->scenario);
    tactics_state *state = match->state;
    battle b = tactics_battle_of(match);
    b.log = &match->log;
    if (!state->begun)
        battle_begin(&b, state->seed);
    state->begun = true;
    if (state->queued > 0)
        take_queued_order(&b, state);
    else if (setup->scripted)
        follow_script(&b, setup, state);
    else
        let_hero_act(&b, setup, state);
    if (hero_of(&b)->has_acted)
        round_finish(&b);
    name_newcomers(&b, setup, state);
    if (!battle_goes_on(&b))
        match_finish(match, b.state->outcome == BATTLE_WON ? HERO_SIDE : ENEMY_SIDE);
    else if (is_out_of_time(setup, state))
        match_finish(match, FRAY_NOBODY);
}

static uint64_t hash(const fray_match *match)
{
    return battle_hash(tactics_battle_of(match).state);
}

static bool describe(const fray_match *match, int fighter, fray_fighter *out)
{
    const tactics_state *state = match->state;
    if (fighter >= state->battle.unit_count)
        return false;
    const unit *u = &state->battle.units[fighter];
    *out = (fray_fighter){u->summons ? state->summoned_names[fighter].text
                                     : tactics_setup_of(match->scenario)->cast.names[fighter],
                          u->enemy ? ENEMY_SIDE : HERO_SIDE, u->health, u->max_health,
                          .at = {u->at.x, u->at.y, 0}};
    return true;
}

static int list_stats(const fray_match *match, int fighter, fighter_stat *out)
{
    static const stat_id listed[] = {STAT_ATTACK,     STAT_DEFENSE, STAT_SPEED, STAT_RANGE,
                                     STAT_RESISTANCE, STAT_REGEN,   STAT_AP,    STAT_LUCK};
    const unit *u = &((const tactics_state *)match->state)->battle.units[fighter];
    int count = 0;
    out[count++] = (fighter_stat){NULL, "health", u->base_max_health, 2};
    for (size_t i = 0; i < sizeof listed / sizeof *listed; i++)
        out[count++] = (fighter_stat){"stats", stat_names[listed[i]], u->base.of[listed[i]], 1};
    return count;
}

const ruleset tactics_rules = {
    .name = "tactics",
    .scenario_schema = &tactics_scenario_schema,
    .check_content = check_content,
    .arena_schema = &board_plan_schema,
    .check_arena = tactics_check_arena,
    .compile = compile,
    .reset = reset,
    .copy = copy,
    .command = take_command,
    .step = step,
    .hash = hash,
    .describe = describe,
    .outlook = &tactics_outlook,
    .take_over = take_over,
    .list_stats = list_stats,
};
