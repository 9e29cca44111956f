#include "duel/setup.h"

#include "duel/command_text.h"
#include "duel/rules.h"

enum {
    DEFAULT_TIME_LIMIT_TICKS = 6000,
    /* A slash may meet everyone, and each brings a blow, its layers and what comes of it. */
    EVENTS_PER_FIGHTER = 20,
    STARTING_GAP = 4 * DUEL_UNIT,
    RANK_GAP = 1 * DUEL_UNIT,
};

typedef struct written_scenario {
    scenario_head head;
    duel_nodes fighters;
    duel_clock clock;
    int time_limit_ticks;
} written_scenario;

static const char *const clock_names[] = {"wisdom", "debt", NULL};
static const field node_element = ELEMENT(const node *, read_node);

static const field scenario_fields[] = {
    INCLUDE(written_scenario, head, &scenario_head_schema),
    FIELD("fighters", written_scenario, fighters, read_list, .required = true,
          .max = DUEL_MAX_FIGHTERS, .element = &node_element),
    FIELD("clock", written_scenario, clock, read_choice, .names = clock_names),
    FIELD("time-limit", written_scenario, time_limit_ticks, read_int, .min = 1,
          .max = MAX_MATCH_TICKS),
    {0},
};
const schema duel_scenario_schema = {.fields = scenario_fields, .version = SCENARIO_VERSION};

static bool check_rung(reader *r, const duel_rung *rung)
{
    const field list = {"opponents", .max = DUEL_MAX_FIGHTERS - 1, .element = &node_element};
    duel_nodes opponents;
    if (!read_list(r, &list, rung->opponents, &opponents))
        return false;
    for (size_t i = 0; i < opponents.count; i++)
        if (!duel_entrant_read(r, opponents.items[i], &(duel_entrant){0}))
            return false;
    return opponents.count > 0 ||
           error_at(r->error, rung->opponents->at, "a rung needs at least one opponent");
}

bool duel_check_content(reader *r, const node *content)
{
    duel_content *tables = reader_take(r, 1, sizeof *tables);
    if (!tables || !duel_content_read(r, content, tables) || !duel_check_creatures(r))
        return false;
    for (size_t i = 0; i < tables->ladder.count; i++)
        if (!check_rung(r, &tables->ladder.items[i]))
            return false;
    return true;
}

/* Those who are not placed face each other in two ranks, at sword distance. */
static void line_up(duel_setup *setup)
{
    int ranks[2] = {0};
    for (int i = 0; i < setup->cast.count; i++) {
        duel_entrant *entrant = &setup->entrants[i];
        int side = entrant->fighter.team % 2;
        if (!entrant->placed)
            entrant->fighter.at = (duel_point){side * STARTING_GAP, 0, ranks[side]++ * RANK_GAP};
    }
}

static bool read_cast(reader *r, const written_scenario *written, duel_setup *setup)
{
    unsigned living_teams = 0;
    for (int i = 0; i < (int)written->fighters.count; i++) {
        const node *value = written->fighters.items[i];
        duel_entrant *entrant = &setup->entrants[i];
        if (!duel_entrant_read(r, value, entrant) ||
            !cast_add(&setup->cast, &entrant->head, value->at, r->error))
            return false;
        entrant->fighter.seat = i;
        entrant->fighter.team = setup->cast.teams[i];
        entrant->has_bot |= !setup->scripted && !entrant->head.bot;
        if (entrant->fighter.animate)
            living_teams |= 1U << entrant->fighter.team;
    }
    setup->objects_count = __builtin_popcount(living_teams) < 2;
    line_up(setup);
    return true;
}

static bool check_ending(reader *r, const node *document, const duel_setup *setup)
{
    const node *fighters = node_get(document, "fighters");
    const node *time_limit = node_get(document, "time-limit");
    if (setup->cast.count == 0)
        return error_at(r->error, fighters->at, "a duel needs at least one fighter");
    if (!setup->scripted && setup->cast.team_count < 2)
        return error_at(r->error, fighters->at, "a duel needs two teams, unless it has a script");
    return !setup->scripted || node_is_absent(time_limit) ||
           error_at(r->error, time_limit->at,
                    "a script stops when its last action lands, so it takes no time-limit");
}

static bool read_script_line(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    const duel_setup *setup = r->context;
    duel_script_line *compiled = out;
    script_line line;
    if (!script_line_read(r, &setup->cast, value, &line))
        return false;
    compiled->fighter = line.fighter;
    compiled->command.ticks = line.wait_ticks;
    return line.fighter == FRAY_NOBODY ||
           duel_command_parse(setup, line.fighter, line.command, &compiled->command, r->error) ||
           error_locate(r->error, value->at);
}

static bool read_script(reader *r, const node *script, duel_setup *setup)
{
    static const field line_element = ELEMENT(duel_script_line, read_script_line);
    r->context = setup;
    if (!read_list(r, &(field){"script", .element = &line_element}, script, &setup->script))
        return false;
    int waited = 0;
    for (size_t i = 0; i < setup->script.count; i++) {
        waited += setup->script.items[i].fighter == FRAY_NOBODY
                      ? setup->script.items[i].command.ticks
                      : 0;
        if (waited > MAX_MATCH_TICKS)
            return error_at(r->error, script->values[i]->at, "a script may wait %d ticks in all",
                            MAX_MATCH_TICKS);
    }
    return true;
}

bool duel_compile(reader *r, const node *document, const node *content, fray_scenario *scenario)
{
    written_scenario written = {.time_limit_ticks = DEFAULT_TIME_LIMIT_TICKS};
    duel_setup *setup = reader_take(r, 1, sizeof *setup);
    if (!setup || !duel_content_read(r, content, &setup->content) || !duel_check_creatures(r) ||
        !schema_read(r, &duel_scenario_schema, document, &written))
        return false;
    setup->scripted = written.head.script != NULL;
    setup->clock = written.clock;
    setup->time_limit_ticks = setup->scripted ? MAX_MATCH_TICKS : written.time_limit_ticks;
    if (!read_cast(r, &written, setup) || !check_ending(r, document, setup))
        return false;
    scenario->setup = setup;
    scenario->team_names = setup->cast.team_names;
    scenario->team_count = setup->cast.team_count;
    scenario->state_bytes = duel_state_bytes(setup->cast.count);
    scenario->event_capacity = (size_t)setup->cast.count * EVENTS_PER_FIGHTER;
    return !written.head.script || read_script(r, written.head.script, setup);
}
