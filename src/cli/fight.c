/* fray fight: one match, narrated or as JSON events. */
#include "api/wording.h"
#include "cli/coaching.h"
#include "cli/commands.h"
#include "cli/json_line.h"
#include "cli/options.h"
#include "cli/report.h"
#include "cli/scenario_command.h"
#include "core/error.h"
#include "mmo/provider.h"
#include "replay/recorder.h"
#include "term/commentary.h"
#include "term/duel/narration.h"
#include "term/narration.h"
#include "term/tactics/narration.h"
#include "json/event_json.h"

#include <string.h>

typedef struct fight_options {
    scenario_options scenario;
    bool coach;
    bool explain;
    const char *record_path;
} fight_options;

static const struct argp_option option_table[] = {
    {"coach", KEPT_IN(fight_options, coach), NULL, 0,
     "Add the coach's report on each fighter (PvP only)", 0},
    {"explain", KEPT_IN(fight_options, explain), NULL, 0, "Show each hit step by step (MMO only)",
     0},
    {"record", KEPT_IN(fight_options, record_path), "OUT", 0,
     "Also write a replay, for fray replay", 0},
    {0},
};

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    fight_options *options = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &options->scenario;
        return 0;
    case ARGP_KEY_END:
        check_output_path(state, "--record", options->record_path, options->scenario.path);
        return 0;
    default:
        return keep_option(key, text, state);
    }
}

static const struct argp parser = {
    .options = option_table,
    .parser = parse_option,
    .doc = "Run one match of the scenario in FILE and narrate it.\v"
           "With --json, each event is an object on a line of its own, and the result is last.",
    .children = (const struct argp_child[]){{.argp = &scenario_parser}, {0}},
};

/* Returns false if memory runs out. */
static bool print_events(const fray_scenario *scenario, uint64_t seed, bool coached)
{
    fray_match *match = fray_match_create(scenario, seed, NULL);
    bool printed = match != NULL;
    while (printed && fray_match_step(match)) {
        const fray_event *event;
        for (size_t i = 0; printed && (event = fray_match_event(match, i)); i++) {
            if (coached && event->type == FRAY_EVENT_RESULT)
                printed = print_coaching(scenario, seed, true);
            printed = printed && print_json_line(event_json(scenario, match, event));
        }
    }
    fray_match_free(match);
    return printed;
}

typedef bool narrator(FILE *out, const palette *colours, const fray_scenario *scenario,
                      uint64_t seed);

static narrator *const narrators[GENRE_COUNT] = {
    [GENRE_REAL_TIME] = narrate_fight,
    [GENRE_TACTICS] = narrate_tactics,
    [GENRE_DUEL] = narrate_duel,
};

static bool narrate(const fray_scenario *scenario, uint64_t seed)
{
    return narrators[wording_of(scenario)->genre](stdout, palette_for(stdout), scenario, seed);
}

static int report_misuse(const fight_options *options, const char *option, const char *rules)
{
    fray_error error;
    error_at(&error, (place){.file = options->scenario.path},
             "%s needs a scenario with 'rules: %s'", option, rules);
    return report_error(&error);
}

static int fight(fray_scenario *scenario, const fight_options *options)
{
    uint64_t seed = options->scenario.seed;
    if (options->coach && strcmp(fray_scenario_rules(scenario), "pvp") != 0)
        return report_misuse(options, "--coach", "pvp");
    if (options->explain && !mmo_explain(scenario))
        return report_misuse(options, "--explain", "mmo");
    /* First, so that a reader who stops listening does not cost the replay. */
    fray_error fault;
    if (options->record_path &&
        !record_fight(options->record_path, scenario, seed, &commentary, &fault))
        return report_error(&fault);
    bool printed =
        options->scenario.json
            ? print_events(scenario, seed, options->coach)
            : narrate(scenario, seed) && (!options->coach || print_coaching(scenario, seed, false));
    return printed ? STATUS_DONE : report_out_of_memory();
}

int fight_main(int argc, char **argv)
{
    fight_options options = {0};
    common_options common = parse_arguments(&parser, argc, argv, &options);
    loaded_scenario loaded;
    int status = load_scenario(common.content_folder, &options.scenario, &loaded);
    if (status != STATUS_DONE)
        return status;
    status = fight(loaded.scenario, &options);
    unload_scenario(&loaded);
    return status;
}
