#include "pvp/rules.h"

#include "core/text.h"
#include "realtime/house.h"
#include "realtime/outlook.h"
#include "realtime/staging.h"

/* The state is these pointers into the rest of it, the seed, the minds and the world. */
static size_t world_offset(int seats)
{
    return sizeof(pvp_match) + sizeof(uint64_t) + (size_t)seats * sizeof(mind);
}

size_t pvp_state_bytes(int seats)
{
    return world_offset(seats) + world_bytes(seats);
}

/* For a state that is about to be filled. */
static const pvp_match *lay_out(fray_match *match)
{
    const pvp_setup *setup = pvp_setup_of(match->scenario);
    pvp_match *m = match->state;
    uint64_t *seed = (uint64_t *)(m + 1);
    char *rest = (char *)m + world_offset(setup->world.seats);
    *m = (pvp_match){setup, world_open(&setup->world, rest, &match->log), seed, (mind *)(seed + 1)};
    return m;
}

pvp_match pvp_open(const fray_match *match)
{
    return *(const pvp_match *)match->state;
}

cast pvp_cast_now(const pvp_match *m)
{
    cast now = m->setup->cast;
    for (; !m->setup->hosted && now.count < m->world.state->seats_used; now.count++) {
        const fighter *spawned = &m->world.state->fighters[now.count];
        now.names[now.count] = spawned->name;
        now.name_hashes[now.count] = name_hash(spawned->name);
        now.teams[now.count] = spawned->team;
    }
    return now;
}

fighter *pvp_seat(const pvp_match *m, const fighter *newcomer, const bot_mode *mode,
                  const bot_profile *bot)
{
    fighter *seated = world_join(&m->world, newcomer);
    if (!seated)
        return NULL;
    mind *brain = &m->minds[seated->id.seat];
    brain->awake = false;
    seated->is_bot = bot->skill != NO_BOT;
    house_welcome(&m->world, seated);
    if (seated->is_bot) {
        uint64_t occupant = (uint64_t)seated->id.generation * MAX_FIGHTERS + seated->id.seat;
        brain_wake(brain, &bot->tuning, &mode->model, bot->skill,
                   random_stream_of(*m->seed, FIRST_CONTROLLER_STREAM + occupant));
        brain->picks_weapon = bot->picks_weapon;
        seated->charge_rate = bot->tuning.speed_multiplier;
        seated->lag_ticks = (uint8_t)lag_ticks_of(&bot->tuning.settings);
    }
    return seated;
}

static void reset(fray_match *match, uint64_t seed)
{
    pvp_match m = *lay_out(match);
    *m.seed = seed;
    world_reset(&m.world, seed);
    house_adopt(&m.world, &m.setup->house);
    for (int i = 0; i < m.setup->cast.count; i++)
        pvp_seat(&m, &m.setup->starters[i], m.setup->mode, &m.setup->bots[i]);
}

static void copy(fray_match *to, const fray_match *from)
{
    pvp_match target = *lay_out(to);
    pvp_match source = pvp_open(from);
    int seats = source.world.state->seats_used;
    *target.seed = *source.seed;
    world_copy(&target.world, &source.world);
    memcpy(target.minds, source.minds, (size_t)seats * sizeof(mind));
}

static bool take_command(fray_match *match, int seat, const char *words, fray_error *error)
{
    pvp_match m = pvp_open(match);
    cast present = pvp_cast_now(&m);
    command order;
    return command_parse(&present, words, &order, error) &&
           queue_command(&m.world, seat, &order, error);
}

static bool take_over(fray_match *match, int seat, fray_error *error)
{
    (void)error;
    pvp_match m = pvp_open(match);
    if (m.minds[seat].awake)
        release_all_keys(&m.world, seat);
    m.minds[seat].awake = false;
    return true;
}

static bool has_had_rivals(const world_state *state)
{
    for (int seat = 0; seat < state->seats_used; seat++)
        if (state->fighters[seat].team != state->fighters[0].team)
            return true;
    return false;
}

/* A script plays to its last line, whoever has died. A team has won if it is left standing
 * alone, or leads with the hits that the house asks for. */
static void check_result(fray_match *match, const pvp_match *m)
{
    const pvp_setup *setup = m->setup;
    int last_team = FRAY_NOBODY;
    int teams = world_teams_alive(&m->world, &last_team);
    bool counts_hits = m->world.state->house.hits_to_win > 0;
    int on_hits = counts_hits ? house_winner_on_hits(&m->world) : FRAY_NOBODY;
    if (teams > 1 && on_hits != FRAY_NOBODY) {
        teams = 1;
        last_team = on_hits;
    }
    int ticks = match->log.tick;
    bool over = setup->scripted ? ticks >= setup->script.ticks
                                : teams < 2 || ticks >= setup->time_limit_ticks;
    if (over)
        match_finish(match, teams == 1 && has_had_rivals(m->world.state) ? last_team : FRAY_NOBODY);
}

/* After the first tick, only an event or the clock can end a match. */
static bool may_be_over(const fray_match *match, const pvp_setup *setup)
{
    int ticks = match->log.tick;
    return match->log.count > 0 || ticks == 1 || setup->scripted ||
           ticks >= setup->time_limit_ticks;
}

static void decide_for(mind *brain, const world *w, const fighter *f)
{
    brain->has_decided = brain->awake && is_alive(f);
    if (brain->has_decided)
        brain_decide(brain, w, f);
}

static void step(fray_match *match)
{
    const pvp_match *m = match->state;
    const world *w = &m->world;
    if (m->setup->scripted)
        script_feed(&m->setup->script, w);
    const fighter *first = w->state->fighters;
    const fighter *end = first + w->state->seats_used;
    mind *brain = m->minds;
    /* In twos, as the processor cannot tell one lap of so long a loop from the next. */
    for (const fighter *f = first; f < end; f += 2, brain += 2) {
        decide_for(brain, w, f);
        if (f + 1 < end)
            decide_for(brain + 1, w, f + 1);
    }
    world_tick(w);
    brain = m->minds;
    for (const fighter *f = first; f < end; f++, brain++)
        if (brain->has_decided)
            brain_review(brain, w, f);
    match->log.tick++;
    if (!m->setup->hosted && may_be_over(match, m->setup))
        check_result(match, m);
}

static uint64_t hash(const fray_match *match)
{
    pvp_match m = pvp_open(match);
    return world_hash(&m.world);
}

static bool describe(const fray_match *match, int seat, fray_fighter *out)
{
    pvp_match m = pvp_open(match);
    return describe_seat(&m.world, seat, out);
}

static int list_stats(const fray_match *match, int seat, fighter_stat *out)
{
    static const effect boons[] = {EFFECT_STRENGTH, EFFECT_SPEED, EFFECT_RESISTANCE,
                                   EFFECT_REGENERATION};
    pvp_match m = pvp_open(match);
    const fighter *f = &m.world.state->fighters[seat];
    int count = 0;
    out[count++] = (fighter_stat){NULL, "health", f->health, 2};
    out[count++] = (fighter_stat){NULL, "absorption", f->absorption, 2};
    for (size_t i = 0; i < sizeof boons / sizeof *boons; i++)
        if (f->effects[boons[i]].level == 0)
            out[count++] = (fighter_stat){"effects", effect_names[boons[i]], 0, 1};
    return count;
}

static world world_of(const fray_match *match)
{
    return pvp_open(match).world;
}

static void list_commands(const fray_match *match, int seat, command_list *list)
{
    world w = world_of(match);
    realtime_list_commands(&w, seat, w.state->seats_used, list);
}

static const match_outlook pvp_outlook = {
    .has_turn = realtime_has_turn,
    .list_commands = list_commands,
    .observe = realtime_observe,
    .item = realtime_item,
    .effect = realtime_effect,
    .entity = realtime_entity,
    .block = realtime_block,
};

const ruleset pvp_rules = {
    .name = "pvp",
    .scenario_schema = &pvp_scenario_schema,
    .check_content = pvp_check_content,
    .arena_schema = &arena_schema,
    .check_arena = pvp_check_arena,
    .compile = pvp_compile,
    .reset = reset,
    .copy = copy,
    .command = take_command,
    .step = step,
    .hash = hash,
    .describe = describe,
    .outlook = &pvp_outlook,
    .take_over = take_over,
    .world_of = world_of,
    .list_stats = list_stats,
};
