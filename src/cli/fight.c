/* fray fight: one match, narrated or as JSON events. */
#include "cli/commands.h"
#include "cli/json_line.h"
#include "cli/options.h"
#include "cli/report.h"
#include "cli/scenario_command.h"
#include "term/duel/narration.h"
#include "term/narration.h"
#include "term/tactics/narration.h"
#include "json/event_json.h"

#include <string.h>

/* Returns false if memory runs out. */
static bool print_events(const fray_scenario *scenario, uint64_t seed)
{
    fray_match *match = fray_match_create(scenario, seed, NULL);
    bool printed = match != NULL;
    while (printed && fray_match_step(match)) {
        const fray_event *event;
        for (size_t i = 0; printed && (event = fray_match_event(match, i)); i++)
            printed = print_json_line(event_json(scenario, match, event));
    }
    fray_match_free(match);
    return printed;
}

static bool narrate(const fray_scenario *scenario, uint64_t seed)
{
    const char *rules = fray_scenario_rules(scenario);
    if (strcmp(rules, "duel") == 0)
        return narrate_duel(stdout, palette_for(stdout), scenario, seed);
    if (strcmp(rules, "tactics") == 0)
        return narrate_tactics(stdout, palette_for(stdout), scenario, seed);
    return narrate_fight(stdout, palette_for(stdout), scenario, seed);
}

int fight_main(int argc, char **argv)
{
    struct argp parser = scenario_parser;
    parser.doc =
        "Run one match of the scenario in FILE and narrate it.\v"
        "With --json, each event is an object on a line of its own, and the result is last.";
    scenario_options options;
    common_options common = parse_arguments(&parser, argc, argv, &options);
    loaded_scenario loaded;
    int status = load_scenario(common.content_folder, &options, &loaded);
    if (status != STATUS_DONE)
        return status;

    bool printed = options.json ? print_events(loaded.scenario, options.seed)
                                : narrate(loaded.scenario, options.seed);
    unload_scenario(&loaded);
    return printed ? STATUS_DONE : report_out_of_memory();
}
