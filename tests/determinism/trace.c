/* Usage: trace FILE SEED...
 * What `fray fight --json` prints for each seed, from the engine alone, which is much less to build
 * many ways. */
#include <stdlib.h>

#include "arena/arena.h"
#include "cli/json_line.h"
#include "json/event_json.h"

static bool print_events(const fray_scenario *scenario, fray_match *match)
{
    bool printed = true;
    while (printed && fray_match_step(match)) {
        const fray_event *event;
        for (size_t i = 0; printed && (event = fray_match_event(match, i)); i++)
            printed = print_json_line(event_json(scenario, match, event));
    }
    return printed;
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: trace FILE SEED...\n", stderr);
        return 2;
    }
    fray_error error = {0};
    fray_content *content = arena_content_load(NULL, &error);
    fray_scenario *scenario = content ? fray_scenario_load(content, argv[1], &error) : NULL;
    bool printed = scenario != NULL;
    for (int i = 2; printed && i < argc; i++) {
        fray_match *match = fray_match_create(scenario, strtoull(argv[i], NULL, 10), &error);
        printed = match && print_events(scenario, match);
        fray_match_free(match);
    }
    if (!printed)
        fprintf(stderr, "%s: %s\n", argv[1], error.message);
    fray_scenario_free(scenario);
    fray_content_free(content);
    return printed ? 0 : 1;
}
