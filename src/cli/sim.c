/* fray sim: many matches, and who won how often. */
#include <inttypes.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/json_line.h"
#include "cli/options.h"
#include "cli/report.h"
#include "cli/scenario_command.h"
#include "lab/batch.h"
#include "term/standings.h"

enum {
    DEFAULT_FIGHTS = 1000,
    OPTION_THREADS = FIRST_LONG_OPTION,
};

/* Years of work on one machine, and few enough that the total of ticks cannot overflow. */
static const uint64_t max_fights = 1000000000000;

typedef struct sim_options {
    scenario_options shared;
    batch_plan plan;
} sim_options;

static const struct argp_option option_table[] = {
    {"fights", 'n', "N", 0, "How many matches to run (default 1000)", 0},
    {"threads", OPTION_THREADS, "N", 0, "How many to run at once (default: one per core)", 0},
    {0},
};

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    sim_options *options = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = &options->shared;
        return 0;
    case 'n':
        options->plan.fights = parse_number(state, "-n", text, 1, max_fights);
        return 0;
    case OPTION_THREADS:
        options->plan.threads = (int)parse_number(state, "--threads", text, 1, MAX_THREADS);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp parser = {
    .options = option_table,
    .parser = parse_option,
    .doc = "Run many matches of the scenario in FILE and count the wins.\v"
           "The counts depend on the seed, and never on the number of threads.",
    .children = (const struct argp_child[]){{.argp = &scenario_parser}, {0}},
};

static json_t *wins_json(const fray_scenario *scenario, const batch_tally *tally)
{
    json_t *wins = json_object();
    for (int team = 0; team < fray_scenario_team_count(scenario); team++) {
        json_t *count = json_integer((json_int_t)tally->wins[team]);
        if (json_object_set_new(wins, fray_scenario_team_name(scenario, team), count) != 0) {
            json_decref(wins);
            return NULL;
        }
    }
    return wins;
}

static json_t *tally_json(const batch_plan *plan, const batch_tally *tally)
{
    return json_pack("{sI sI sf sI so so}", "fights", (json_int_t)plan->fights, "ticks",
                     (json_int_t)tally->ticks, "seconds", tally->seconds, "draws",
                     (json_int_t)tally->draws, "wins", wins_json(plan->scenario, tally), "seed",
                     json_sprintf("%" PRIu64, plan->seed));
}

/* Returns false if memory runs out. */
static bool run_and_print(const batch_plan *plan, bool json)
{
    batch_tally *tally = batch_run(plan);
    if (!tally)
        return false;
    bool printed = true;
    if (json)
        printed = print_json_line(tally_json(plan, tally));
    else
        print_standings(stdout, palette_for(stdout), plan, tally);
    free(tally);
    return printed;
}

int sim_main(int argc, char **argv)
{
    sim_options options = {.plan.fights = DEFAULT_FIGHTS};
    common_options common = parse_arguments(&parser, argc, argv, &options);
    loaded_scenario loaded;
    int status = load_scenario(common.content_folder, options.shared.path, &loaded);
    if (status != STATUS_DONE)
        return status;

    options.plan.scenario = loaded.scenario;
    options.plan.seed = options.shared.seed;
    bool printed = run_and_print(&options.plan, options.shared.json);
    unload_scenario(&loaded);
    return printed ? STATUS_DONE : report_out_of_memory();
}
