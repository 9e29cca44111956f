#include "mmo/rules.h"

#include "mmo/abilities.h"
#include "mmo/champion.h"
#include "mmo/profile.h"
#include "mmo/provider.h"
#include "mmo/realm/mobs.h"
#include "realtime/outlook.h"
#include "realtime/staging.h"

/* Minds lie beside the world, outside its hash. */
typedef struct controller {
    bool acts;
    champion player;
} controller;

static const mmo_setup *setup_of(const fray_match *match)
{
    return match->scenario->setup;
}

/* The state is the controllers, the herd, the layer and the world, in that order. */
static size_t herd_offset(int seats)
{
    return (size_t)seats * sizeof(controller);
}

static size_t layer_offset(int seats)
{
    return herd_offset(seats) + herd_bytes(seats);
}

static size_t world_offset(int seats)
{
    return layer_offset(seats) + mmo_layer_bytes(seats);
}

size_t mmo_state_bytes(int seats)
{
    return world_offset(seats) + world_bytes(seats);
}

world mmo_world_of(const fray_match *match)
{
    const world_setup *setup = &setup_of(match)->world;
    char *state = match->state;
    world w = world_open(setup, state + world_offset(setup->seats), (event_log *)&match->log);
    mmo_attach(&w, state + layer_offset(setup->seats));
    return w;
}

static herd herd_of(const fray_match *match, const world *w)
{
    return (herd){w, setup_of(match)->kinds,
                  (herd_state *)((char *)match->state + herd_offset(w->setup->seats))};
}

static mmo_place place_at(const void *land, vec3 at)
{
    const mmo_setup *setup = land;
    return (mmo_place){setup->biome, mmo_rules_in(setup->areas, at)};
}

static void reset(fray_match *match, uint64_t seed)
{
    const mmo_setup *setup = setup_of(match);
    controller *minds = match->state;
    world w = mmo_world_of(match);
    world_reset(&w, seed);
    mmo_reset(&w, setup->settings, (mmo_map){setup->world_name, place_at, setup});
    mmo_layer_of(&w)->explains |= match->scenario->explains;
    herd mobs = herd_of(match, &w);
    herd_reset(&mobs, setup->world.seats);
    for (int seat = 0; seat < setup->cast.count; seat++) {
        const mmo_role *role = &setup->roles[seat];
        random_stream random = random_stream_of(seed, FIRST_CONTROLLER_STREAM + (uint64_t)seat);
        fighter *f = world_join(&w, &setup->starters[seat]);
        mmo_enter(&w, f, &role->who);
        if (!isnan(role->health))
            f->health = role->health;
        minds[seat].acts = role->acts;
        if (mmo_is_player(&w, f))
            minds[seat].player = champion_wake(role->style, random);
        if (role->acts && !mmo_is_player(&w, f))
            mob_wake(&mobs, f, role->kind, 0);
        else
            mob_put_to_sleep(&mobs, f);
    }
}

static void copy(fray_match *to, const fray_match *from)
{
    world target = mmo_world_of(to);
    world source = mmo_world_of(from);
    world_copy(&target, &source);
    mmo_copy(&target, &source);
    memcpy(to->state, from->state, layer_offset(source.setup->seats));
}

static bool take_command(fray_match *match, int seat, const char *words, fray_error *error)
{
    world w = mmo_world_of(match);
    command order;
    return mmo_command_parse(&setup_of(match)->cast, words, &order, error) &&
           queue_command(&w, seat, &order, error);
}

static void step(fray_match *match)
{
    const mmo_setup *setup = setup_of(match);
    controller *minds = match->state;
    world w = mmo_world_of(match);
    if (setup->scripted)
        script_feed(&setup->script, &w);
    for (int seat = 0; seat < setup->cast.count; seat++) {
        const fighter *f = &w.state->fighters[seat];
        if (minds[seat].acts && is_alive(f) && mmo_is_player(&w, f))
            champion_decide(&minds[seat].player, &w, f);
    }
    herd mobs = herd_of(match, &w);
    mobs_decide(&mobs);
    world_tick(&w);
    bosses_act(&mobs);
    int ticks = ++match->log.tick;
    int last_team = FRAY_NOBODY;
    int teams = world_teams_alive(&w, &last_team);
    if (setup->scripted ? ticks >= setup->script.ticks
                        : teams < 2 || ticks >= setup->time_limit_ticks)
        match_finish(match, teams == 1 && setup->cast.team_count > 1 ? last_team : FRAY_NOBODY);
}

static uint64_t hash(const fray_match *match)
{
    world w = mmo_world_of(match);
    return mmo_hash(&w);
}

static bool describe(const fray_match *match, int seat, fray_fighter *out)
{
    world w = mmo_world_of(match);
    return describe_seat(&w, seat, out);
}

static bool take_over(fray_match *match, int seat, fray_error *error)
{
    if (seat >= setup_of(match)->cast.count)
        return error_set(error, FRAY_BAD_INPUT, "a boss's minion cannot be controlled");
    controller *mind = (controller *)match->state + seat;
    world w = mmo_world_of(match);
    herd mobs = herd_of(match, &w);
    if (mind->acts)
        release_all_keys(&w, seat);
    mind->acts = false;
    mob_put_to_sleep(&mobs, &w.state->fighters[seat]);
    return true;
}

static int list_stats(const fray_match *match, int seat, fighter_stat *out)
{
    static const double steps[] = {
        [FRAY_STAT_ATTACK_DAMAGE] = 1,  [FRAY_STAT_DEFENSE] = 10,
        [FRAY_STAT_TOUGHNESS] = 4,      [FRAY_STAT_CRIT_CHANCE] = 0.1,
        [FRAY_STAT_CRIT_DAMAGE] = 0.5,  [FRAY_STAT_DODGE_CHANCE] = 0.05,
        [FRAY_STAT_PARRY_CHANCE] = 0.1,
    };
    world w = mmo_world_of(match);
    const fighter *f = &w.state->fighters[seat];
    int count = 0;
    out[count++] = (fighter_stat){NULL, "health", f->health, 4};
    for (fray_stat stat = FRAY_STAT_ATTACK_DAMAGE; stat <= FRAY_STAT_PARRY_CHANCE; stat++)
        out[count++] = (fighter_stat){"stats", mmo_stat_names[stat],
                                      mmo_profile_of(&w, f)->stats[stat].value, steps[stat]};
    return count;
}

const ruleset mmo_rules = {
    .name = "mmo",
    .scenario_schema = &mmo_scenario_schema,
    .gather_content = mmo_content_branch,
    .check_content = mmo_check_content,
    .compile = mmo_compile,
    .reset = reset,
    .copy = copy,
    .command = take_command,
    .step = step,
    .hash = hash,
    .describe = describe,
    .outlook = &mmo_outlook,
    .take_over = take_over,
    .world_of = mmo_world_of,
    .list_stats = list_stats,
};
