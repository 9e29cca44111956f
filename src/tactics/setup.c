#include "tactics/setup.h"

#include "content/document.h"
#include "core/text.h"
#include "tactics/load/lineup.h"
#include "tactics/load/reading.h"

#include <string.h>

enum { DEFAULT_SIDE = 12, DEFAULT_TIME_LIMIT_ROUNDS = 200, MAX_ROUNDS = 100000 };

typedef struct placed_tile {
    tile at;
    int terrain;
} placed_tile;

typedef struct written_scenario {
    scenario_head head;
    const node *arena;
    LIST_OF(placed_tile) tiles;
    LIST_OF(combatant) fighters;
    int time_limit_rounds;
    int prize;
    reinforcement summoned;
} written_scenario;

static const field placed_tile_keys[] = {
    FIELD("at", placed_tile, at, read_tile, .required = true),
    FIELD("tile", placed_tile, terrain, read_tile_name, .required = true),
    {0},
};
static const schema placed_tile_schema = {.fields = placed_tile_keys};
static const field placed_tile_element =
    ELEMENT(placed_tile, read_record, .record = &placed_tile_schema);

static const field reinforcement_keys[] = {
    FIELD("extra-health-percent", reinforcement, extra_health_percent, read_int, .min = -100,
          .max = MAX_STAT),
    FIELD("extra-attack", reinforcement, extra_attack, read_int, .min = -MAX_STAT, .max = MAX_STAT),
    {0},
};
static const schema reinforcement_schema = {.fields = reinforcement_keys};

static const field scenario_keys[] = {
    INCLUDE(written_scenario, head, &scenario_head_schema),
    FIELD("arena", written_scenario, arena, read_node),
    FIELD("tiles", written_scenario, tiles, read_list, .element = &placed_tile_element),
    FIELD("fighters", written_scenario, fighters, read_list, .required = true, .max = MAX_UNITS,
          .element = &combatant_element),
    FIELD("time-limit", written_scenario, time_limit_rounds, read_int, .min = 1, .max = MAX_ROUNDS),
    FIELD("summoned", written_scenario, summoned, read_record, .record = &reinforcement_schema),
    FIELD("prize", written_scenario, prize, read_int, .max = MAX_STAT),
    {0},
};
const schema tactics_scenario_schema = {.fields = scenario_keys, .version = SCENARIO_VERSION};

bool tactics_check_arena(reader *r, const node *document, const node *content)
{
    return tactics_content_read(r, content) && read_board_plan(r, NULL, document, &(board_plan){0});
}

static void make_room(board_plan *plan, tile at, int size)
{
    plan->width = within(at.x + size, plan->width, BOARD_SIDE);
    plan->height = within(at.y + size, plan->height, BOARD_SIDE);
}

/* Open ground, large enough for everything that is placed on it. */
static board_plan default_board(const tactics_content *content, const written_scenario *written)
{
    board_plan plan = {.width = DEFAULT_SIDE, .height = DEFAULT_SIDE};
    for (size_t i = 0; i < written->tiles.count; i++)
        make_room(&plan, written->tiles.items[i].at, 1);
    for (size_t i = 0; i < written->fighters.count; i++) {
        const combatant *one = &written->fighters.items[i];
        make_room(&plan, one->at, one->kind == NONE ? 1 : content->creatures.items[one->kind].size);
    }
    return plan;
}

static bool choose_board(reader *r, const written_scenario *written, board_plan *plan)
{
    const tactics_content *content = reading_of(r)->content;
    const node *arena = written->arena;
    if (!arena) {
        *plan = default_board(content, written);
        return true;
    }
    if (arena->kind == NODE_SCALAR && !strpbrk(arena->text, "./")) {
        int index = TABLE_READ(r, "arena", content->arenas, arena);
        if (index >= 0)
            *plan = content->arenas.items[index];
        return index >= 0;
    }
    if (arena->kind == NODE_SCALAR)
        arena = document_load_named(r->memory, arena, r->error);
    return arena && read_board_plan(r, NULL, arena, plan);
}

static bool lay_board(reader *r, const node *document, const written_scenario *written, board *out)
{
    board_plan plan;
    if (!choose_board(r, written, &plan))
        return false;
    for (size_t i = 0; i < written->tiles.count; i++) {
        const placed_tile *placed = &written->tiles.items[i];
        if (placed->at.x >= plan.width || placed->at.y >= plan.height)
            return error_at(r->error, node_get(document, "tiles")->values[i]->at,
                            "this is off the board, which is %d by %d", plan.width, plan.height);
        plan.terrain[tile_index(placed->at)] = (uint8_t)placed->terrain;
    }
    out->width = (int8_t)plan.width;
    out->height = (int8_t)plan.height;
    for (int i = 0; i < BOARD_TILES; i++)
        out->cells[i].terrain = plan.terrain[i];
    return true;
}

static bool read_script(reader *r, const node *lines, tactics_setup *setup)
{
    if (lines->kind != NODE_LIST)
        return reader_expected(r, lines, "a list of lines");
    script_step *steps = reader_take(r, lines->count, sizeof *steps);
    int rounds = 0;
    for (size_t i = 0; steps && i < lines->count; i++) {
        script_line line;
        if (!script_line_read(r, &setup->cast, lines->values[i], &line))
            return false;
        steps[i].wait_rounds = line.fighter == FRAY_NOBODY ? line.wait_ticks : NONE;
        rounds += line.wait_ticks;
        if (rounds > MAX_ROUNDS)
            return error_at(r->error, lines->values[i]->at,
                            "a script may wait for at most %d rounds in all", MAX_ROUNDS);
        if (line.fighter != FRAY_NOBODY && !order_parse(setup->content, &setup->cast, line.fighter,
                                                        line.command, &steps[i].given, r->error))
            return error_locate(r->error, lines->values[i]->at);
    }
    setup->script.items = steps;
    setup->script.count = lines->count;
    return steps != NULL;
}

static bool check_ending(reader *r, const node *document, const tactics_setup *setup)
{
    const node *time_limit = node_get(document, "time-limit");
    if (!setup->scripted && !setup->start.contested)
        return error_at(r->error, node_get(document, "fighters")->at,
                        "a battle needs an enemy, unless it has a script");
    if (setup->scripted && !node_is_absent(time_limit))
        return error_at(r->error, time_limit->at,
                        "a script ends where its lines do, so it takes no time-limit");
    return true;
}

bool tactics_read_setup(reader *r, const node *document, tactics_setup *setup)
{
    written_scenario written = {.time_limit_rounds = DEFAULT_TIME_LIMIT_ROUNDS, .prize = 1};
    if (!schema_read(r, &tactics_scenario_schema, document, &written))
        return false;
    setup->content = reading_of(r)->content;
    setup->scripted = written.head.script != NULL;
    setup->time_limit_rounds = written.time_limit_rounds;
    setup->start.prize = written.prize;
    setup->start.summoned = written.summoned;
    return lay_board(r, document, &written, &setup->start.board) &&
           lineup_fill(r, node_get(document, "fighters"), written.fighters.items, setup) &&
           check_ending(r, document, setup) &&
           (!written.head.script || read_script(r, written.head.script, setup));
}

bool tactics_compile(reader *r, const node *document, const node *content, fray_scenario *scenario)
{
    tactics_setup *setup = reader_take(r, 1, sizeof *setup);
    if (!setup || !tactics_content_read(r, content) || !tactics_read_setup(r, document, setup))
        return false;
    scenario->setup = setup;
    scenario->team_names = setup->side_names;
    scenario->team_count = SIDE_COUNT;
    return true;
}
