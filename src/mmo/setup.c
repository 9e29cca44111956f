#include "mmo/setup.h"

#include "content/document.h"
#include "mmo/abilities.h"
#include "mmo/contender.h"
#include "mmo/realm/mobs.h"
#include "mmo/realm/plan.h"
#include "mmo/rules.h"
#include "realtime/body.h"
#include "realtime/staging.h"

typedef struct written_scenario {
    scenario_head head;
    const node *combat;
    const node *arena;
    block_fills blocks;
    const char *world_name;
    int biome;
    mmo_areas areas;
    LIST_OF(mmo_contender) fighters;
    int time_limit_ticks;
} written_scenario;

static const field scenario_fields[] = {
    INCLUDE(written_scenario, head, &scenario_head_schema),
    FIELD("combat", written_scenario, combat, read_node),
    FIELD("arena", written_scenario, arena, read_node),
    FIELD("blocks", written_scenario, blocks, read_list, .element = &block_fill_element),
    FIELD("world", written_scenario, world_name, read_text),
    FIELD("biome", written_scenario, biome, read_choice, .names = mmo_biome_names),
    FIELD("areas", written_scenario, areas, read_table, .element = &mmo_area_element),
    FIELD("fighters", written_scenario, fighters, read_list, .required = true, .max = MAX_FIGHTERS,
          .element = &mmo_contender_element),
    FIELD("time-limit", written_scenario, time_limit_ticks, read_int, .min = 1,
          .max = MAX_MATCH_TICKS),
    {0},
};
const schema mmo_scenario_schema = {.fields = scenario_fields, .version = SCENARIO_VERSION};

bool mmo_check_content(reader *r, const node *content)
{
    mmo_content *read = reader_take(r, 1, sizeof *read);
    realm_plan *plan = reader_take(r, 1, sizeof *plan);
    return read && plan && mmo_content_read(r, content, read) &&
           mmo_settings_read(r, read->combat, NULL) && realm_plan_read(r, read, plan);
}

/* The keys themselves, or the path of a combat.yml. */
static bool read_settings(reader *r, const node *combat, mmo_setup *setup)
{
    if (combat && combat->kind == NODE_SCALAR) {
        combat = document_load_named(r->memory, combat, r->error);
        if (!combat)
            return false;
    }
    setup->settings = mmo_settings_read(r, setup->content.combat, combat);
    return setup->settings != NULL;
}

static bool list_kinds(reader *r, mmo_setup *setup)
{
    bestiary listed = setup->content.mobs;
    mob_kind *kinds = reader_take(r, listed.count + 1, sizeof *kinds);
    if (!kinds)
        return false;
    memcpy(kinds, listed.items, listed.count * sizeof *kinds);
    kinds[listed.count] = plain_mob_kind;
    setup->kinds = (bestiary){kinds, listed.count + 1};
    return true;
}

/* Also makes room for the minions of a boss. */
static void dress_mobs(mmo_setup *setup, const entrant *entrants, fighter *starters)
{
    for (int i = 0; i < setup->cast.count; i++) {
        const mmo_role *role = &setup->roles[i];
        const mob_kind *kind = &setup->kinds.items[role->kind];
        if (role->who.entity == MMO_ENTITY_PLAYER)
            continue;
        mob_dress(setup->world.content, kind, role->who.baby, entrants[i].kit.lists_gear,
                  &starters[i]);
        body_place(&setup->world.terrain, &starters[i].body, starters[i].body.position);
        if (role->acts && kind->boss.minion >= 0)
            setup->world.seats = MAX_FIGHTERS;
    }
}

/* Mobs that are given no team do not fight each other: they take that of the first. */
static bool read_cast(reader *r, const written_scenario *written, mmo_setup *setup)
{
    size_t count = written->fighters.count;
    entrant *entrants = reader_take(r, count, sizeof *entrants);
    fighter *starters = reader_take(r, count, sizeof *starters);
    mmo_role *roles = reader_take(r, count, sizeof *roles);
    if (!entrants || !starters || !roles || !list_kinds(r, setup))
        return false;
    const char *pack = NULL;
    for (size_t i = 0; i < count; i++) {
        entrant *who = &entrants[i];
        *who = written->fighters.items[i].entrant;
        if (!mmo_cast_role(r, setup, &written->fighters.items[i], &roles[i]))
            return false;
        if (roles[i].who.entity != MMO_ENTITY_PLAYER && !who->head.team)
            who->head.team = pack = pack ? pack : who->head.name;
        if (!cast_add(&setup->cast, &who->head, who->written_at, r->error))
            return false;
    }
    setup->starters = starters;
    setup->roles = roles;
    if (!line_up(&setup->world, &setup->stage, entrants, &setup->cast, NULL, starters, r->error))
        return false;
    dress_mobs(setup, entrants, starters);
    return true;
}

bool mmo_compile(reader *r, const node *document, const node *content, fray_scenario *scenario)
{
    written_scenario written = {.world_name = "realm",
                                .biome = MMO_BIOME_PLAINS,
                                .time_limit_ticks = DEFAULT_TIME_LIMIT_TICKS};
    mmo_setup *setup = reader_take(r, 1, sizeof *setup);
    if (!setup || !mmo_content_read(r, content, &setup->content) ||
        !schema_read(r, &mmo_scenario_schema, document, &written) ||
        !read_settings(r, written.combat, setup))
        return false;
    const realtime_content *tables = &setup->content.realtime;
    int seats = (int)written.fighters.count;
    setup->world = (world_setup){.content = tables, .seats = seats, .difficulty = GAME_NORMAL};
    setup->world_name = written.world_name;
    setup->biome = written.biome;
    setup->areas = written.areas;
    setup->scripted = written.head.script != NULL;
    setup->time_limit_ticks = written.time_limit_ticks;
    if (!arena_find(r, tables, written.arena, &setup->stage) ||
        !terrain_build(r, tables, &setup->stage, written.blocks, &setup->world.terrain) ||
        !read_cast(r, &written, setup) || !check_ending(r, document, &setup->cast, 0))
        return false;
    scenario->setup = setup;
    scenario->explains = setup->settings->debug;
    scenario->team_names = setup->cast.team_names;
    scenario->team_count = setup->cast.team_count;
    scenario->state_bytes = mmo_state_bytes(setup->world.seats);
    scenario->event_capacity = world_event_capacity(setup->world.seats);
    return !setup->scripted ||
           script_compile(r, &setup->cast, written.head.script, mmo_command_parse, &setup->script);
}
