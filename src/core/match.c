#include "core/match.h"

#include "core/error.h"
#include "core/random.h"
#include "core/state.h"

#include <stdalign.h>
#include <string.h>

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

bool fray_scenario_explain(fray_scenario *scenario)
{
    scenario->explains = scenario->rules->profile != NULL;
    return scenario->explains;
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

void fray_match_reset(fray_match *match, uint64_t seed)
{
    match->log.count = 0;
    match->log.tick = 0;
    match->result = (fray_result){.winner = FRAY_NOBODY};
    match->scenario->rules->reset(match, seed);
}

fray_match *fray_match_clone(const fray_match *match, fray_error *error)
{
    fray_match *clone = allocate(match->scenario, error);
    if (!clone)
        return NULL;
    clone->result = match->result;
    clone->log.tick = match->log.tick;
    clone->log.count = match->log.count;
    memcpy(clone->log.events, match->log.events, match->log.count * sizeof(fray_event));
    match->scenario->rules->copy(clone, match);
    return clone;
}

bool fray_match_command(fray_match *match, int fighter, const char *command, fray_error *error)
{
    fray_fighter unused;
    if (!fray_match_fighter(match, fighter, &unused))
        return error_set(error, FRAY_BAD_INPUT, "there is no fighter %d", fighter);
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

bool fray_match_fighter(const fray_match *match, int fighter, fray_fighter *out)
{
    return fighter >= 0 && match->scenario->rules->describe(match, fighter, out);
}

bool fray_match_profile(const fray_match *match, int fighter, fray_profile *out)
{
    const ruleset *rules = match->scenario->rules;
    if (!rules->profile || !fray_match_fighter(match, fighter, &(fray_fighter){0}))
        return false;
    *out = rules->profile(match, fighter);
    return true;
}

uint64_t fray_derive_seed(uint64_t seed, uint64_t index)
{
    return random_stream_of(seed, index).state;
}
