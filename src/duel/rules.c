#include "duel/rules.h"

#include "core/state.h"
#include "duel/actions.h"
#include "duel/bot.h"
#include "duel/command_text.h"
#include "duel/effort.h"
#include "duel/outlook.h"
#include "duel/state_fields.h"

#include <string.h>

enum { RULES_STREAM, ORDER_STREAM, FIRST_BOT_STREAM };

typedef enum happening { TIME_UP, LANDING, TURN, SCRIPT_LINE } happening;

/* What steers one fighter. It is no part of the hash. */
typedef struct controller {
    duel_command queued;
    bool owes_landing; /* its action is the script's, which lasts until that has landed */
    bool is_taken;     /* by the caller, so it has turns even in a script */
    duel_mind mind;
} controller;

/* The fighters follow this, and then their controllers. */
typedef struct duel_state {
    uint64_t seed;
    uint64_t order; /* decides who goes first on a tick */
    random_stream dice;
    int time_limit_ticks;
    bool scripted;
    size_t next_line;
    int line_due_at;
    happening next;
    int next_fighter;
    _Alignas(uint64_t) duel_fighter fighters[];
} duel_state;

static size_t controllers_offset(int fighters)
{
    size_t end = sizeof(duel_state) + (size_t)fighters * sizeof(duel_fighter);
    return (end + _Alignof(controller) - 1) / _Alignof(controller) * _Alignof(controller);
}

size_t duel_state_bytes(int fighters)
{
    return controllers_offset(fighters) + (size_t)fighters * sizeof(controller);
}

const duel_setup *duel_setup_of(const fray_match *match)
{
    return match->scenario->setup;
}

duel_world duel_world_of(const fray_match *match)
{
    const duel_setup *setup = duel_setup_of(match);
    duel_state *state = match->state;
    return (duel_world){&setup->content, setup->clock, setup->cast.count,
                        state->fighters, &state->dice, (event_log *)&match->log};
}

static controller *controllers_of(const fray_match *match)
{
    return (controller *)((char *)match->state +
                          controllers_offset(duel_setup_of(match)->cast.count));
}

duel_mind *duel_mind_of(const fray_match *match, int fighter)
{
    return &controllers_of(match)[fighter].mind;
}

/* NULL once the script has run out, or if there is none. */
static const duel_script_line *pending_line(const fray_match *match)
{
    const duel_setup *setup = duel_setup_of(match);
    const duel_state *state = match->state;
    return state->scripted && state->next_line < setup->script.count
               ? &setup->script.items[state->next_line]
               : NULL;
}

/* Happenings are ordered by tick, then by phase, then by lot. The least comes next. */
typedef struct schedule {
    int64_t rank;
    happening what;
    int fighter;
} schedule;

enum { LAST_CALL_PHASE = 7, LINE_PHASE, TURN_PHASE, PHASES = 16 };

static uint64_t lot_of(const duel_state *state, int tick, int fighter)
{
    return scramble(state->order + (uint64_t)tick * DUEL_MAX_FIGHTERS + (uint64_t)fighter);
}

static void offer(schedule *first, const duel_state *state, int tick, int phase, happening what,
                  int fighter)
{
    int64_t rank = (int64_t)tick * PHASES + phase;
    if (rank < first->rank ||
        (rank == first->rank && lot_of(state, tick, fighter) < lot_of(state, tick, first->fighter)))
        *first = (schedule){rank, what, fighter};
}

/* In a script, a fighter with nothing to do waits for its line, and is passed over till then. */
void duel_reschedule(fray_match *match)
{
    duel_state *state = match->state;
    const controller *controllers = controllers_of(match);
    const duel_script_line *line = pending_line(match);
    int now = match->log.tick;
    schedule first = {(int64_t)state->time_limit_ticks * PHASES + LAST_CALL_PHASE, TIME_UP,
                      FRAY_NOBODY};
    for (int i = 0; i < duel_setup_of(match)->cast.count; i++) {
        const duel_fighter *f = &state->fighters[i];
        bool steered = !state->scripted || controllers[i].mind.awake || controllers[i].is_taken ||
                       controllers[i].queued.verb != DUEL_NO_VERB;
        if (f->action.verb != DUEL_NO_VERB)
            offer(&first, state, f->action.lands_at, duel_landing_rank(f->action.verb), LANDING, i);
        else if (duel_can_act(f) && steered)
            offer(&first, state, most(now, f->turn_at), TURN_PHASE, TURN, i);
    }
    if (state->scripted && (line || state->line_due_at > now)) {
        const duel_fighter *f =
            line && line->fighter != FRAY_NOBODY ? &state->fighters[line->fighter] : NULL;
        int due = most(state->line_due_at, f && duel_can_act(f) ? f->turn_at : 0);
        offer(&first, state, most(now, due), LINE_PHASE, SCRIPT_LINE, FRAY_NOBODY);
    }
    state->next = first.what;
    state->next_fighter = first.fighter;
    match->log.tick = (int)(first.rank / PHASES);
}

static void wake_bot(fray_match *match, int seat)
{
    const duel_state *state = match->state;
    duel_bot_wake(&controllers_of(match)[seat].mind, &duel_setup_of(match)->entrants[seat].wits,
                  random_stream_of(state->seed, FIRST_BOT_STREAM + (uint64_t)seat));
}

static bool script_is_over(const fray_match *match)
{
    const duel_state *state = match->state;
    if (pending_line(match) || state->line_due_at > match->log.tick)
        return false;
    for (int i = 0; i < duel_setup_of(match)->cast.count; i++)
        if (controllers_of(match)[i].owes_landing && state->fighters[i].action.verb != DUEL_NO_VERB)
            return false;
    return true;
}

static void reset(fray_match *match, uint64_t seed)
{
    const duel_setup *setup = duel_setup_of(match);
    duel_state *state = match->state;
    *state = (duel_state){.seed = seed,
                          .order = random_stream_of(seed, ORDER_STREAM).state,
                          .dice = random_stream_of(seed, RULES_STREAM),
                          .time_limit_ticks = setup->time_limit_ticks,
                          .scripted = setup->scripted,
                          .next = SCRIPT_LINE};
    duel_world w = duel_world_of(match);
    for (int i = 0; i < w.count; i++) {
        w.fighters[i] = setup->entrants[i].fighter;
        duel_spend_turn(&w, &w.fighters[i], 0);
        controllers_of(match)[i] = (controller){0};
        if (setup->entrants[i].has_bot)
            wake_bot(match, i);
    }
    if (!state->scripted || !script_is_over(match))
        duel_reschedule(match);
}

void duel_take_over(fray_match *match, int fighter)
{
    const duel_setup *setup = duel_setup_of(match);
    duel_state *state = match->state;
    for (int i = 0; i < setup->cast.count; i++)
        if (setup->scripted && !setup->entrants[i].head.bot)
            wake_bot(match, i);
    controllers_of(match)[fighter].mind.awake = false;
    state->scripted = false;
    state->time_limit_ticks = MAX_MATCH_TICKS;
    match->log.tick = 0;
    duel_reschedule(match);
}

int duel_whose_turn(const fray_match *match)
{
    const duel_state *state = match->state;
    return state->next == TURN && !match->result.over ? state->next_fighter : FRAY_NOBODY;
}

bool duel_awaits_command(const fray_match *match, int fighter)
{
    return duel_whose_turn(match) == fighter &&
           controllers_of(match)[fighter].queued.verb == DUEL_NO_VERB;
}

static bool take_over(fray_match *match, int fighter, fray_error *error)
{
    (void)error;
    const duel_state *state = match->state;
    controllers_of(match)[fighter].mind.awake = false;
    controllers_of(match)[fighter].is_taken = true;
    if (state->scripted && !match->result.over && !script_is_over(match))
        duel_reschedule(match);
    return true;
}

static void copy(fray_match *to, const fray_match *from)
{
    memcpy(to->state, from->state, from->scenario->state_bytes);
}

static bool queue_command(fray_match *match, int seat, const char *words, fray_error *error)
{
    const duel_state *state = match->state;
    duel_command command;
    duel_command *queued = &controllers_of(match)[seat].queued;
    if (!duel_command_parse(duel_setup_of(match), seat, words, &command, error))
        return false;
    if (!duel_can_act(&state->fighters[seat]))
        return error_set(error, FRAY_REFUSED, "that fighter takes no turns");
    if (queued->verb != DUEL_NO_VERB)
        return error_set(error, FRAY_REFUSED, "that fighter already has a command for its turn");
    *queued = command;
    return true;
}

/* One that is given no command waits. */
static void take_turn(fray_match *match, duel_world *w, duel_fighter *f)
{
    controller *c = &controllers_of(match)[f->seat];
    c->owes_landing = false;
    if (c->queued.verb != DUEL_NO_VERB || !c->mind.awake) {
        duel_command command = c->queued.verb != DUEL_NO_VERB ? c->queued : duel_wait_for(1);
        c->queued.verb = DUEL_NO_VERB;
        duel_obey(w, f, &command);
        return;
    }
    const char *technique = NULL;
    duel_command command = duel_bot_decide(&c->mind, w, f, &technique);
    /* A bot that is refused gives up the tick, so that the match always moves on. */
    if (!duel_obey(w, f, &command))
        f->turn_at = w->log->tick + 1;
    else if (technique)
        event_add(w->log, FRAY_EVENT_TECHNIQUE, f->seat, FRAY_NOBODY)->technique = technique;
}

static void play_line(fray_match *match, duel_world *w)
{
    duel_state *state = match->state;
    const duel_script_line *line = pending_line(match);
    if (!line)
        return;
    state->next_line++;
    if (line->fighter == FRAY_NOBODY) {
        state->line_due_at = w->log->tick + line->command.ticks;
        return;
    }
    duel_fighter *f = &w->fighters[line->fighter];
    controllers_of(match)[f->seat].owes_landing = true;
    duel_obey(w, f, &line->command);
}

/* A script plays to its last line, whoever has died. A team left standing alone has won. */
static void check_result(fray_match *match, const duel_world *w)
{
    const duel_setup *setup = duel_setup_of(match);
    const duel_state *state = match->state;
    unsigned teams = 0;
    for (int i = 0; i < w->count; i++)
        if (duel_stands(&w->fighters[i]) && (w->fighters[i].animate || setup->objects_count))
            teams |= 1U << w->fighters[i].team;
    bool decided = (teams & (teams - 1)) == 0;
    if (state->next == TIME_UP || (state->scripted ? script_is_over(match) : decided))
        match_finish(match, decided && teams && setup->cast.team_count > 1 ? __builtin_ctz(teams)
                                                                           : FRAY_NOBODY);
}

static void step(fray_match *match)
{
    const duel_state *state = match->state;
    duel_world w = duel_world_of(match);
    if (state->next == TURN) {
        take_turn(match, &w, &w.fighters[state->next_fighter]);
    } else if (state->next == SCRIPT_LINE) {
        play_line(match, &w);
    } else if (state->next == LANDING) {
        duel_fighter *f = &w.fighters[state->next_fighter];
        if (f->action.verb == DUEL_FLEE)
            match_finish(match, FRAY_NOBODY);
        duel_land(&w, f);
    }
    if (!match->result.over)
        check_result(match, &w);
    if (!match->result.over)
        duel_reschedule(match);
}

static uint64_t hash(const fray_match *match)
{
    duel_world w = duel_world_of(match);
    uint64_t sum = hash_word(0, w.dice->state);
    for (int i = 0; i < w.count; i++)
        sum = duel_fighter_hash(sum, w.content, &w.fighters[i]);
    return sum;
}

static bool describe(const fray_match *match, int seat, fray_fighter *out)
{
    duel_world w = duel_world_of(match);
    if (seat >= w.count)
        return false;
    const duel_fighter *f = &w.fighters[seat];
    fray_vec3 at = {(double)f->at.x / DUEL_UNIT, (double)f->at.y / DUEL_UNIT,
                    (double)f->at.z / DUEL_UNIT};
    *out = (fray_fighter){duel_setup_of(match)->cast.names[seat], f->team, f->health, f->max_health,
                          at};
    return true;
}

static int list_stats(const fray_match *match, int seat, fighter_stat *out)
{
    const duel_fighter *f = &duel_world_of(match).fighters[seat];
    int count = 0;
    out[count++] = (fighter_stat){NULL, "health", f->health, 10};
    out[count++] = (fighter_stat){NULL, "stamina", f->max_stamina, 10};
    for (int i = 0; duel_stat_names[i]; i++)
        out[count++] = (fighter_stat){"stats", duel_stat_names[i], f->stats[i], 2};
    for (int i = 0; duel_skill_names[i]; i++)
        out[count++] = (fighter_stat){"skills", duel_skill_names[i], f->levels[i], 2};
    return count;
}

const ruleset duel_rules = {
    .name = "duel",
    .scenario_schema = &duel_scenario_schema,
    .check_content = duel_check_content,
    .compile = duel_compile,
    .reset = reset,
    .copy = copy,
    .command = queue_command,
    .step = step,
    .hash = hash,
    .describe = describe,
    .outlook = &duel_outlook,
    .take_over = take_over,
    .list_stats = list_stats,
};
