#include "pvp/setup.h"

#include "core/text.h"
#include "pvp/rules.h"
#include "pvp/stage.h"
#include "realtime/staging.h"

typedef struct written_scenario {
    scenario_head head;
    const node *mode;
    const node *arena;
    block_fills blocks;
    LIST_OF(entrant) fighters;
    const node *advanced;
    const node *house;
    game_difficulty difficulty;
    int time_limit_ticks;
    int seats; /* 0 if left out */
} written_scenario;

static const char *const game_difficulty_names[] = {"easy", "normal", "hard", "peaceful", NULL};

static const field scenario_fields[] = {
    INCLUDE(written_scenario, head, &scenario_head_schema),
    FIELD("mode", written_scenario, mode, read_node),
    FIELD("arena", written_scenario, arena, read_node),
    FIELD("blocks", written_scenario, blocks, read_list, .element = &block_fill_element),
    FIELD("fighters", written_scenario, fighters, read_list, .required = true, .max = MAX_FIGHTERS,
          .element = &entrant_element),
    FIELD("seats", written_scenario, seats, read_int, .min = 1, .max = MAX_FIGHTERS),
    FIELD("advanced", written_scenario, advanced, read_node),
    FIELD("house-rules", written_scenario, house, read_node),
    FIELD("game-difficulty", written_scenario, difficulty, read_choice,
          .names = game_difficulty_names),
    FIELD("time-limit", written_scenario, time_limit_ticks, read_int, .min = 1,
          .max = MAX_MATCH_TICKS),
    {0},
};
const schema pvp_scenario_schema = {.fields = scenario_fields, .version = SCENARIO_VERSION};

static const field content_fields[] = {
    INCLUDE(pvp_content, realtime, &realtime_content_schema),
    INCLUDE(pvp_content, bots, &bot_content_schema),
    {0},
};
static const schema content_schema = {.fields = content_fields, .version = 1};

/* Also makes the content the reader's context, for the item names that follow. */
static pvp_setup *read_content(reader *r, const node *content)
{
    pvp_setup *setup = reader_take(r, 1, sizeof *setup);
    if (!setup)
        return NULL;
    r->context = &setup->content;
    setup->world.content = &setup->content.realtime;
    return schema_read(r, &content_schema, content, &setup->content) ? setup : NULL;
}

static bool build_stage(reader *r, pvp_setup *setup, block_fills extra)
{
    return terrain_build(r, setup->world.content, &setup->stage, extra, &setup->world.terrain);
}

bool pvp_check_content(reader *r, const node *content)
{
    pvp_setup *setup = read_content(r, content);
    if (!setup)
        return false;
    const realtime_content *read = setup->world.content;
    for (size_t i = 0; i < read->arenas.count; i++)
        if (!terrain_measure(r, &read->arenas.items[i], (block_fills){0}, &setup->world.terrain) ||
            !stage_check_modes(r, &setup->content.bots, &read->arenas.items[i]))
            return false;
    return true;
}

bool pvp_check_arena(reader *r, const node *document, const node *content)
{
    pvp_setup *setup = read_content(r, content);
    return setup && schema_read(r, &arena_schema, document, &setup->stage) &&
           stage_check_modes(r, &setup->content.bots, &setup->stage) &&
           build_stage(r, setup, (block_fills){0});
}

/* A difficulty, a skill from 0 to 1, or `none`. */
static bool read_skill(reader *r, const field *f, const node *value, void *out)
{
    const pvp_content *content = r->context;
    double *skill = out;
    if (bot_is_none(value)) {
        *skill = NO_BOT;
        return true;
    }
    if (value->kind == NODE_SCALAR && text_to_number(value->text, skill))
        return read_number(r, f, value, skill);
    int level = 0;
    const field choice = {f->key, .size = sizeof level, .names = difficulty_names};
    if (!read_choice(r, &choice, value, &level))
        return false;
    *skill = content->bots.skills[level];
    return true;
}

static const field profile_fields[] = {
    FIELD("difficulty", bot_profile, skill, read_skill, .required = true, .max = 1),
    INCLUDE(bot_profile, tuning, &bot_tuning_schema),
    {0},
};
static const schema profile_schema = {.fields = profile_fields, .shorthand = "difficulty"};

/* A bot keeps to the weapon that a mode has put in its hand. Any other picks its best. */
static bool read_profile(reader *r, const pvp_setup *setup, const entrant *who, bool has_mode,
                         bool acts, bot_profile *out)
{
    const bot_content *bots = &setup->content.bots;
    *out = (bot_profile){acts ? bots->skills[DIFFICULTY_NORMAL] : NO_BOT, bots->advanced,
                         who->kit.lists_gear || !has_mode};
    return schema_read(r, &profile_schema, who->head.bot, out);
}

bool pvp_read_newcomer(reader *r, const pvp_setup *setup, const node *written, bool has_mode,
                       entrant *who, bot_profile *bot)
{
    return entrant_element.read(r, &entrant_element, written, who) &&
           read_profile(r, setup, who, has_mode, true, bot);
}

void pvp_choose_apples(const realtime_content *content, const bot_mode *mode,
                       const bot_tuning *tuning, item_stack *slots)
{
    int plain = TABLE_FIND(content->items, "golden_apple");
    int enchanted = TABLE_FIND(content->items, "enchanted_golden_apple");
    if (mode->model.style != STYLE_POT || !tuning->settings.pot.enchanted_apples || enchanted < 0)
        return;
    for (int slot = 0; slot < CARRY_SLOTS; slot++)
        if (slots[slot].item == plain)
            slots[slot].item = (item_id)enchanted;
}

static bool read_cast(reader *r, const written_scenario *written, pvp_setup *setup)
{
    const entrant *entrants = written->fighters.items;
    size_t count = written->fighters.count;
    fighter *starters = reader_take(r, count, sizeof *starters);
    bot_profile *bots = reader_take(r, count, sizeof *bots);
    if (!starters || !bots)
        return false;
    for (size_t i = 0; i < count; i++)
        if (!cast_add(&setup->cast, &entrants[i].head, entrants[i].written_at, r->error) ||
            !read_profile(r, setup, &entrants[i], written->mode != NULL, !setup->scripted,
                          &bots[i]))
            return false;
    setup->starters = starters;
    setup->bots = bots;
    if (!line_up(&setup->world, &setup->stage, entrants, &setup->cast,
                 written->mode ? &setup->mode->kit : NULL, starters, r->error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!entrants[i].kit.lists_supplies)
            pvp_choose_apples(setup->world.content, setup->mode, &bots[i].tuning,
                              starters[i].slots);
    return true;
}

/* What hosted matches and scenarios have in common. */
static bool compile_world(reader *r, const written_scenario *written, int seats, pvp_setup *setup,
                          fray_scenario *scenario)
{
    bot_content *bots = &setup->content.bots;
    int mode = written->mode ? TABLE_READ(r, "mode", bots->modes, written->mode) : MODE_NONE;
    if (mode < 0 || !schema_read(r, &bot_tuning_schema, written->advanced, &bots->advanced) ||
        !stage_choose(r, written->arena, setup) || !build_stage(r, setup, written->blocks))
        return false;
    setup->mode = &bots->modes.items[mode];
    setup->time_limit_ticks = written->time_limit_ticks;
    setup->world.seats = seats;
    setup->world.difficulty = written->difficulty;
    if (written->mode)
        setup->house = setup->mode->house;
    scenario->setup = setup;
    scenario->state_bytes = pvp_state_bytes(seats);
    scenario->event_capacity = world_event_capacity(seats);
    return schema_read(r, &house_rules_schema, written->house, &setup->house);
}

bool pvp_compile(reader *r, const node *document, const node *content, fray_scenario *scenario)
{
    written_scenario written = {.difficulty = GAME_NORMAL,
                                .time_limit_ticks = DEFAULT_TIME_LIMIT_TICKS};
    pvp_setup *setup = read_content(r, content);
    if (!setup || !schema_read(r, &pvp_scenario_schema, document, &written))
        return false;
    setup->scripted = written.head.script != NULL;
    setup->names_mode = written.mode != NULL;
    setup->names_house_rules = written.house != NULL;
    int listed = (int)written.fighters.count;
    int seats = written.seats > 0 ? written.seats : listed;
    if (seats < listed)
        return error_at(r->error, node_get(document, "seats")->at,
                        "there are %d fighters, so there must be at least as many seats", listed);
    if (!compile_world(r, &written, seats, setup, scenario) || !read_cast(r, &written, setup) ||
        !check_ending(r, document, &setup->cast, seats - listed))
        return false;
    scenario->team_names = setup->cast.team_names;
    scenario->team_count = setup->cast.team_count;
    return !setup->scripted ||
           script_compile(r, &setup->cast, written.head.script, command_parse, &setup->script);
}

pvp_setup *pvp_compile_empty(reader *r, const node *content, const node *arena_name,
                             const node *advanced, int seats, fray_scenario *scenario)
{
    written_scenario written = {
        .arena = arena_name, .advanced = advanced, .difficulty = GAME_NORMAL};
    pvp_setup *setup = read_content(r, content);
    if (!setup)
        return NULL;
    setup->hosted = true;
    return compile_world(r, &written, seats, setup, scenario) ? setup : NULL;
}
