#include "core/match.h"

#include "core/error.h"
#include "core/outlook.h"
#include "core/random.h"
#include "core/state.h"

#include <stdalign.h>
#include <string.h>

const char *fray_version(void)
{
    return FRAY_VERSION;
}

fray_scenario *scenario_new(fray_error *error)
{
    fray_scenario *scenario = calloc(1, sizeof *scenario);
    if (!scenario)
        error_out_of_memory(error);
    return scenario;
}

void fray_scenario_free(fray_scenario *scenario)
{
    if (scenario)
        region_free(&scenario->memory);
    free(scenario);
}

const char *fray_scenario_rules(const fray_scenario *scenario)
{
    return scenario->rules->name;
}

int fray_scenario_team_count(const fray_scenario *scenario)
{
    return scenario->team_count;
}

const char *fray_scenario_team_name(const fray_scenario *scenario, int team)
{
    return team >= 0 && team < scenario->team_count ? scenario->team_names[team] : NULL;
}

static size_t aligned(size_t bytes)
{
    return (bytes + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
}

/* Not zeroed: pools are sized for the worst case, and pages that are never used stay unmapped. */
static fray_match *allocate(const fray_scenario *scenario, fray_error *error)
{
    size_t state_at = aligned(sizeof(fray_match));
    size_t events_at = state_at + aligned(scenario->state_bytes);
    size_t capacity = scenario->event_capacity + 1;
    fray_match *match = malloc(events_at + capacity * sizeof(fray_event));
    if (!match) {
        error_out_of_memory(error);
        return NULL;
    }
    char *bytes = (char *)match;
    *match = (fray_match){
        .scenario = scenario,
        .state = bytes + state_at,
        .log = {.events = (fray_event *)(bytes + events_at), .capacity = capacity},
    };
    return match;
}

fray_match *fray_match_create(const fray_scenario *scenario, uint64_t seed, fray_error *error)
{
    fray_match *match = allocate(scenario, error);
    if (match)
        fray_match_reset(match, seed);
    return match;
}

void fray_match_free(fray_match *match)
{
    free(match);
}

/* After the state has been replaced. One who is no longer there loses its controller. */
static void take_over_again(fray_match *match)
{
    for (uint64_t rest = match->controlled; rest; rest &= rest - 1) {
        int fighter = __builtin_ctzll(rest);
        if (match_has_fighter(match, fighter))
            match->scenario->rules->take_over(match, fighter, NULL);
        else
            match->controlled &= ~(UINT64_C(1) << fighter);
    }
}

void fray_match_reset(fray_match *match, uint64_t seed)
{
    match->log.count = 0;
    match->log.tick = 0;
    match->result = (fray_result){.winner = FRAY_NOBODY};
    match->scenario->rules->reset(match, seed);
    take_over_again(match);
}

bool fray_match_copy(fray_match *to, const fray_match *from)
{
    if (to == from || to->scenario != from->scenario)
        return to == from;
    to->result = from->result;
    to->log.tick = from->log.tick;
    to->log.count = from->log.count;
    memcpy(to->log.events, from->log.events, from->log.count * sizeof(fray_event));
    from->scenario->rules->copy(to, from);
    take_over_again(to);
    return true;
}

fray_match *fray_match_clone(const fray_match *match, fray_error *error)
{
    fray_match *clone = allocate(match->scenario, error);
    if (clone)
        fray_match_copy(clone, match);
    return clone;
}

static bool check_fighter(const fray_match *match, int fighter, fray_error *error)
{
    return match_has_fighter(match, fighter) ||
           error_set(error, FRAY_BAD_INPUT, "there is no fighter %d", fighter);
}

bool fray_match_control(fray_match *match, int fighter, fray_controller *controller, void *context,
                        fray_error *error)
{
    if (!check_fighter(match, fighter, error) ||
        !match->scenario->rules->take_over(match, fighter, error))
        return false;
    match->controlled |= UINT64_C(1) << fighter;
    match->controllers[fighter].decide = controller;
    match->controllers[fighter].context = context;
    return true;
}

static void call_controllers(fray_match *match)
{
    for (uint64_t rest = match->controlled; rest; rest &= rest - 1) {
        int fighter = __builtin_ctzll(rest);
        fray_controller *decide = match->controllers[fighter].decide;
        if (decide && match->scenario->rules->outlook->has_turn(match, fighter))
            decide(match, fighter, match->controllers[fighter].context);
    }
}

bool fray_match_command(fray_match *match, int fighter, const char *command, fray_error *error)
{
    if (!check_fighter(match, fighter, error))
        return false;
    if (match->result.over)
        return error_set(error, FRAY_REFUSED, "the match is over");
    return match->scenario->rules->command(match, fighter, command, error);
}

void match_finish(fray_match *match, int winner)
{
    match->result.over = true;
    match->result.winner = winner;
}

bool fray_match_step(fray_match *match)
{
    if (match->result.over)
        return false;
    call_controllers(match);
    match->log.count = 0;
    match->scenario->rules->step(match);
    match->result.ticks = match->log.tick;
    if (match->result.over)
        event_add(&match->log, FRAY_EVENT_RESULT, FRAY_NOBODY, FRAY_NOBODY);
    return true;
}

const fray_event *fray_match_event(const fray_match *match, size_t index)
{
    return index < match->log.count ? &match->log.events[index] : NULL;
}

fray_result fray_match_result(const fray_match *match)
{
    return match->result;
}

uint64_t fray_match_hash(const fray_match *match)
{
    return hash_word(match->scenario->rules->hash(match), (uint64_t)match->result.ticks);
}

uint64_t fray_derive_seed(uint64_t seed, uint64_t index)
{
    return random_stream_of(seed, index).state;
}
