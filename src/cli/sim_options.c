#include "cli/sim_options.h"

#include "cli/options.h"
#include "core/text.h"
#include "term/printable.h"

#include <string.h>

enum {
    DEFAULT_FIGHTS = 1000,
    OPTION_ERROR = FIRST_LONG_OPTION,
    OPTION_SEED,
    OPTION_THREADS,
    OPTION_SET,
    OPTION_VARY,
    OPTION_COMPARE,
    OPTION_ROUND_ROBIN,
    OPTION_FIND,
    OPTION_TARGET,
    OPTION_WORTH,
    OPTION_STAT,
    OPTION_CSV,
    OPTION_HTML
};

/* Years of work on one machine, and few enough that the total of ticks cannot overflow. */
static const uint64_t max_fights = 1000000000000;

static const struct argp_option option_table[] = {
    {NULL, 0, NULL, 0, "Questions, one at a time. With none, it asks who wins.", 1},
    {"vary", OPTION_VARY, "KEY=VALUES", 0,
     "Try each of A..B, A..B:STEP or X,Y,Z. Give it twice for two keys", 0},
    {"compare", OPTION_COMPARE, "DIR", 0, "Run each FILE before and after this folder of overrides",
     0},
    {"round-robin", OPTION_ROUND_ROBIN, "LOADOUTS", 0,
     "Rate the loadouts of a file, or of a list such as hand=sword,mace,spear", 0},
    {"find", OPTION_FIND, "KEY=A..B", 0, "Search for the value that gives the --target", 0},
    {"worth", OPTION_WORTH, NULL, 0, "Weigh each of a fighter's stats", 0},
    {NULL, 0, NULL, 0, "Details of the question:", 2},
    {"target", OPTION_TARGET, "PERCENT", 0, "The win rate to --find (default 50%)", 0},
    {"stat", OPTION_STAT, "KEY[=STEP]", 0,
     "Weigh this in place of the usual stats; may be repeated", 0},
    {"for", KEPT_IN(sim_options, request.subject), "NAME", 0,
     "The fighter or team to follow (default: the one in KEY, or the first)", 0},
    {"set", OPTION_SET, "KEY=VALUE", 0, "Change the scenario or its content first; may be repeated",
     0},
    {NULL, 0, NULL, 0, "How much to run:", 3},
    {"fights", 'n', "N", 0, "Matches for each variant (default 1000); with --error, the most", 0},
    {"error", OPTION_ERROR, "PERCENT", 0, "Run until every interval is this tight, such as 0.5%",
     0},
    {"seed", OPTION_SEED, "N", 0, "The same seed gives the same result (default 1)", 0},
    {"threads", OPTION_THREADS, "N", 0, "How many to run at once (default: one per core)", 0},
    {NULL, 0, NULL, 0, "Output:", 4},
    {"json", KEPT_IN(sim_options, json), NULL, 0, "Print JSON, for programs", 0},
    {"csv", OPTION_CSV, "OUT", 0, "Write the tables as CSV; - prints them", 0},
    {"html", OPTION_HTML, "OUT", 0, "Write a report with charts, as one page", 0},
    {0},
};

static void add_to_list(const struct argp_state *state, text_list *list, const char *what, int most,
                        const char *text)
{
    if (list->count == most)
        argp_error(state, "give at most %d %s", most, what);
    list->items[list->count++] = text;
}

static void ask(const struct argp_state *state, lab_question question, const char *what, int most,
                const char *operand)
{
    lab_request *request = &((sim_options *)state->input)->request;
    if (request->question != ASK_ODDS && request->question != question)
        argp_error(
            state,
            "ask one question at a time: --vary, --compare, --round-robin, --find or --worth");
    request->question = question;
    if (operand)
        add_to_list(state, &request->operands, what, most, operand);
}

/* The sign is required, since a bare 0.5 might mean either a half or a two-hundredth. */
static double parse_percent(const struct argp_state *state, const char *option, const char *text,
                            double least, double most)
{
    char digits[WORD_SIZE];
    snprintf(digits, sizeof digits, "%.*s", (int)strcspn(text, " %"), text);
    double percent = 0;
    if (strcmp(text_skip_blanks(text + strlen(digits)), "%") != 0 ||
        !text_to_number(digits, &percent) || percent < least || percent > most)
        argp_error(state, "%s takes a percentage from %g%% to %g%%, with its %% sign, not '%s'",
                   option, least, most, printable(text).text);
    return percent / 100;
}

/* In `--csv a.yml b.yml`, the first was surely meant as a scenario. */
static const char *parse_output(const struct argp_state *state, const char *option,
                                const char *text)
{
    static const char *const endings[] = {".yml", ".yaml", NULL};
    const char *ending = strrchr(text, '.');
    if ((ending && name_index(ending, endings) >= 0) || strncmp(text, "--", 2) == 0)
        argp_error(state, "%s takes the name of a file to write, not '%s'", option,
                   printable(text).text);
    return text;
}

static bool is_standard_output(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static void finish(const struct argp_state *state, sim_options *options)
{
    lab_request *request = &options->request;
    if (request->paths.count == 0)
        argp_error(state, "name a scenario file, such as examples/pvp_sword.yml");
    if (request->paths.count > 1 && request->question != ASK_COMPARE)
        argp_error(state, "unexpected argument '%s'; only --compare takes several scenarios",
                   printable(request->paths.items[1]).text);
    if (options->has_target && request->question != ASK_FIND)
        argp_error(state, "--target goes with --find");
    if (options->json + is_standard_output(options->csv_path) +
            is_standard_output(options->html_path) >
        1)
        argp_error(state, "only one of --json, --csv and --html can go to standard output");
    if (options->csv_path && options->html_path &&
        strcmp(options->csv_path, options->html_path) == 0)
        argp_error(state, "--csv and --html need a file each");
    request->is_unbounded = request->plan.fights == 0 && request->plan.error > 0;
    if (request->plan.fights == 0)
        request->plan.fights = request->is_unbounded ? max_fights : DEFAULT_FIGHTS;
}

static error_t parse_question(int key, const char *text, const struct argp_state *state)
{
    switch (key) {
    case OPTION_VARY:
        ask(state, ASK_VARY, "keys to --vary", 2, text);
        return 0;
    case OPTION_COMPARE:
        ask(state, ASK_COMPARE, "folder to --compare", 1, text);
        return 0;
    case OPTION_ROUND_ROBIN:
        ask(state, ASK_ROUND_ROBIN, "--round-robin", 1, text);
        return 0;
    case OPTION_FIND:
        ask(state, ASK_FIND, "key to --find", 1, text);
        return 0;
    case OPTION_WORTH:
    case OPTION_STAT:
        ask(state, ASK_WORTH, "stats", MAX_LISTED, text);
        return 0;
    default:
        return keep_option(key, text, state);
    }
}

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    sim_options *options = state->input;
    lab_request *request = &options->request;
    switch (key) {
    case 'n':
        request->plan.fights = parse_number(state, "-n", text, 1, max_fights);
        return 0;
    case OPTION_ERROR:
        request->plan.error = parse_percent(state, "--error", text, 0.001, 50);
        return 0;
    case OPTION_SEED:
        request->plan.seed = parse_number(state, "--seed", text, 0, UINT64_MAX);
        return 0;
    case OPTION_THREADS:
        request->plan.threads = (int)parse_number(state, "--threads", text, 1, MAX_THREADS);
        return 0;
    case OPTION_SET:
        add_to_list(state, &request->settings, "keys to --set", MAX_LISTED, text);
        return 0;
    case OPTION_TARGET:
        request->target = parse_percent(state, "--target", text, 0.1, 99.9);
        options->has_target = true;
        return 0;
    case OPTION_CSV:
        options->csv_path = parse_output(state, "--csv", text);
        return 0;
    case OPTION_HTML:
        options->html_path = parse_output(state, "--html", text);
        return 0;
    case ARGP_KEY_ARG:
        add_to_list(state, &request->paths, "scenarios", MAX_LISTED, text);
        return 0;
    case ARGP_KEY_END:
        finish(state, options);
        return 0;
    default:
        return parse_question(key, text, state);
    }
}

void parse_sim_options(int argc, char **argv, sim_options *options)
{
    static const struct argp parser = {
        .options = option_table,
        .parser = parse_option,
        .args_doc = "FILE\nFILE... --compare DIR",
        .doc = "Run many matches of the scenario in FILE, to answer a question of balance.\v"
               "A KEY is a fighter's (hero.health), the scenario's (time-limit) or the content's "
               "(iron_axe.damage). Results depend on the seed, and never on the number of threads. "
               "Ctrl-C gives the results so far. See docs/lab.md."};
    *options = (sim_options){.request = {.target = 0.5, .plan.seed = 1}};
    options->request.content_folder = parse_arguments(&parser, argc, argv, options).content_folder;
}
