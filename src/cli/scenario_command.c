#include "cli/scenario_command.h"

#include "arena/arena.h"
#include "cli/options.h"
#include "cli/report.h"
#include "lab/edit/keys.h"

enum { OPTION_SEED = FIRST_LONG_OPTION, OPTION_SET };

static const struct argp_option option_table[] = {
    {"seed", OPTION_SEED, "N", 0, "The same seed gives the same result (default 1)", 0},
    {"json", KEPT_IN(scenario_options, json), NULL, 0, "Print JSON, for programs", 0},
    {"set", OPTION_SET, "KEY=VALUE", 0, "Change the scenario or its content first; may be repeated",
     0},
    {0},
};

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    scenario_options *options = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        *options = (scenario_options){.seed = 1};
        return 0;
    case OPTION_SEED:
        options->seed = parse_number(state, "--seed", text, 0, UINT64_MAX);
        return 0;
    case OPTION_SET:
        if (options->settings.count == MAX_LISTED)
            argp_error(state, "give at most %d keys to --set", MAX_LISTED);
        options->settings.items[options->settings.count++] = text;
        return 0;
    case ARGP_KEY_ARG:
        options->path = parse_sole_operand(state, text);
        return 0;
    case ARGP_KEY_NO_ARGS:
        argp_error(state, "name a scenario file, such as examples/pvp_sword.yml");
        return 0;
    default:
        return keep_option(key, text, state);
    }
}

const struct argp scenario_parser = {
    .options = option_table, .parser = parse_option, .args_doc = "FILE"};

int load_scenario(const char *content_folder, const scenario_options *options,
                  loaded_scenario *loaded)
{
    fray_error error;
    draft d;
    *loaded = (loaded_scenario){.content = arena_content_load(content_folder, &error)};
    if (loaded->content)
        fray_content_on_warning(loaded->content, report_warning, NULL);
    bool read =
        loaded->content && draft_open(&d, &loaded->memory, loaded->content, options->path, &error);
    for (int i = 0; read && i < options->settings.count; i++)
        read = key_assign(&d, options->settings.items[i], &error);
    if (read) {
        /* Once, though the lab may compile it many times more. */
        fray_content_on_warning(loaded->content, report_warning, NULL);
        loaded->scenario = draft_compile(&d, &error);
        fray_content_on_warning(loaded->content, NULL, NULL);
    }
    if (loaded->scenario)
        return STATUS_DONE;
    unload_scenario(loaded);
    return report_error(&error);
}

void unload_scenario(loaded_scenario *loaded)
{
    fray_scenario_free(loaded->scenario);
    region_free(&loaded->memory);
    fray_content_free(loaded->content);
}
