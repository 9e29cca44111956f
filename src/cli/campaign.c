/* fray campaign: whole tactics campaigns, simulated, and how hard each battle was. */
#include <inttypes.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/json_line.h"
#include "cli/options.h"
#include "cli/report.h"
#include "lab/survey.h"

enum {
    DEFAULT_CAMPAIGNS = 20,
    MAX_CAMPAIGNS = 10000000,
};

enum { OPTION_SEED = FIRST_LONG_OPTION, OPTION_THREADS };

typedef struct campaign_options {
    survey_plan plan;
    bool json;
} campaign_options;

static const struct argp_option option_table[] = {
    {"campaigns", 'n', "N", 0, "How many to play (default 20)", 0},
    {"bot", KEPT_IN(campaign_options, plan.difficulty), "DIFFICULTY", 0,
     "Who plays the hero (default expert)", 0},
    {"seed", OPTION_SEED, "N", 0, "The seed of the run (default 1)", 0},
    {"threads", OPTION_THREADS, "N", 0, "How many to play at once (default: one per core)", 0},
    {"json", KEPT_IN(campaign_options, json), NULL, 0, "Print one JSON object", 0},
    {0},
};

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    campaign_options *options = state->input;
    switch (key) {
    case 'n':
        options->plan.campaigns = parse_number(state, "-n", text, 1, MAX_CAMPAIGNS);
        return 0;
    case OPTION_SEED:
        options->plan.seed = parse_number(state, "--seed", text, 0, UINT64_MAX);
        return 0;
    case OPTION_THREADS:
        options->plan.threads = (int)parse_number(state, "--threads", text, 1, MAX_THREADS);
        return 0;
    default:
        return keep_option(key, text, state);
    }
}

static const struct argp parser = {
    .options = option_table,
    .parser = parse_option,
    .doc = "Simulate whole tactics campaigns, and show how often each battle is won.\v"
           "The hero fights with the gear that it finds and buys, and starts a biome again after a "
           "defeat, as a player does. The counts never depend on the number of threads.",
};

static json_t *battles_json(const campaign_content *tables, const survey_tally *tally)
{
    json_t *battles = json_array();
    for (size_t land = 0; land < tables->biomes.count; land++) {
        for (int index = 0; index < tables->battles_per_biome; index++) {
            const battle_tally *counts = &tally->battles[land][index];
            json_t *battle_json =
                json_pack("{ss si sb sI sI sI sI sI}", "biome", tables->biomes.items[land].name,
                          "battle", index + 1, "boss", index == tables->battles_per_biome - 1,
                          "fights", (json_int_t)counts->fights, "wins", (json_int_t)counts->wins,
                          "first-fights", (json_int_t)counts->first_fights, "first-wins",
                          (json_int_t)counts->first_wins, "rounds", (json_int_t)counts->rounds);
            if (json_array_append_new(battles, battle_json) != 0) {
                json_decref(battles);
                return NULL;
            }
        }
    }
    return battles;
}

static json_t *survey_json(const campaign_content *tables, const survey_plan *plan,
                           const survey_tally *tally)
{
    return json_pack("{sI sI sI sI so so}", "campaigns", (json_int_t)plan->campaigns, "finished",
                     (json_int_t)tally->finished, "defeats", (json_int_t)tally->defeats, "retreats",
                     (json_int_t)tally->retreats, "battles", battles_json(tables, tally), "seed",
                     json_sprintf("%" PRIu64, plan->seed));
}

static void print_ratio(uint64_t part, uint64_t whole, double scale, const char *unit_sign)
{
    if (whole == 0)
        printf("%7s%*s", "-", (int)strlen(unit_sign), "");
    else
        printf("%7.0f%s", scale * (double)part / (double)whole, unit_sign);
}

static void print_survey(const campaign_content *tables, const survey_plan *plan,
                         const survey_tally *tally)
{
    puts("Share of fights won, by battle; then the boss at the first try, and its fight's "
         "rounds.\n");
    for (int index = 1; index < tables->battles_per_biome; index++)
        printf("%8d", index);
    puts("    Boss   First Rounds  Biome");
    for (size_t land = 0; land < tables->biomes.count; land++) {
        const battle_tally *boss = &tally->battles[land][tables->battles_per_biome - 1];
        for (const battle_tally *counts = tally->battles[land]; counts <= boss; counts++)
            print_ratio(counts->wins, counts->fights, 100, "%");
        print_ratio(boss->first_wins, boss->first_fights, 100, "%");
        print_ratio(boss->rounds, boss->fights, 1, "");
        printf("  %s\n", tables->biomes.items[land].title);
    }
    printf("\n%" PRIu64 " of %" PRIu64 " finished within %d defeats, from seed %" PRIu64
           ". Defeats per campaign: %.1f.\n",
           tally->finished, plan->campaigns, SURVEY_MAX_DEFEATS, plan->seed,
           (double)tally->defeats / (double)plan->campaigns);
    if (tally->retreats > 0)
        printf("Retreats from a battle that lasted %d rounds: %" PRIu64 ".\n", SURVEY_MAX_ROUNDS,
               tally->retreats);
}

static bool run_and_print(const campaign_options *options, fray_error *error)
{
    survey_tally tally;
    campaign *sample = campaign_new(options->plan.content, error);
    bool done = sample && survey_run(&options->plan, &tally, error);
    if (done && options->json)
        done = print_json_line(survey_json(sample->content->campaign, &options->plan, &tally)) ||
               error_out_of_memory(error);
    else if (done)
        print_survey(sample->content->campaign, &options->plan, &tally);
    campaign_free(sample);
    return done;
}

int campaign_main(int argc, char **argv)
{
    campaign_options options = {
        .plan = {.difficulty = "expert", .seed = 1, .campaigns = DEFAULT_CAMPAIGNS}};
    common_options common = parse_arguments(&parser, argc, argv, &options);
    fray_error error;
    fray_content *content = fray_content_load(common.content_folder, &error);
    options.plan.content = content;
    bool done = content && run_and_print(&options, &error);
    fray_content_free(content);
    return done ? STATUS_DONE : report_error(&error);
}
