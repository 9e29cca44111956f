/* fray play: tactics or duels, in the terminal. */
#include <string.h>
#include <time.h>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/report.h"
#include "content/scenario.h"
#include "core/text.h"
#include "term/play.h"
#include "term/printable.h"

enum { OPTION_SEED = FIRST_LONG_OPTION, OPTION_PLAYER };

typedef struct game {
    const char *name; /* also of its rule set */
    bool (*play)(const play_options *options, fray_error *error);
} game;

static const game games[] = {{"tactics", play_tactics}, {"duel", play_duel}, {0}};

typedef struct play_arguments {
    const game *game;
    const char *path;
    play_options options;
} play_arguments;

static const struct argp_option option_table[] = {
    {"seed", OPTION_SEED, "N", 0, "The seed of a new game, or of the fight in FILE", 0},
    {"player", OPTION_PLAYER, "NAME", 0, "Keep a separate save under this name", 0},
    {"new", KEPT_IN(play_arguments, options.start_over), NULL, 0,
     "Start over, in place of the saved game", 0},
    {"record", KEPT_IN(play_arguments, options.record_path), "OUT", 0,
     "Write a replay of each fight: OUT, then OUT-2...", 0},
    {0},
};

static const game *find_game(const struct argp_state *state, const char *name)
{
    name_hint hint = name_hint_for(name);
    for (const game *g = games; g->name; g++) {
        if (names_match(name, g->name))
            return g;
        name_hint_offer(&hint, g->name);
    }
    argp_error(state, "unknown game '%s'%s", printable(name).text, name_hint_text(&hint));
    return NULL;
}

static void take_operand(const struct argp_state *state, const char *text, play_arguments *out)
{
    if (state->arg_num == 0)
        out->game = find_game(state, text);
    else if (state->arg_num == 1)
        out->path = text;
    else
        argp_error(state, "unexpected argument '%s'", printable(text).text);
}

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    play_arguments *arguments = state->input;
    play_options *options = &arguments->options;
    switch (key) {
    case OPTION_SEED:
        options->seed = parse_number(state, "--seed", text, 0, UINT64_MAX);
        options->seed_given = true;
        return 0;
    case OPTION_PLAYER:
        if (!*text || strlen(text) > MAX_NAME_BYTES || !text_is_printable(text))
            argp_error(state, "--player takes 1 to %d bytes of printable text", MAX_NAME_BYTES);
        options->player = text;
        return 0;
    case ARGP_KEY_ARG:
        take_operand(state, text, arguments);
        return 0;
    case ARGP_KEY_END:
        if (!arguments->game)
            argp_error(state, "name a game: tactics or duel");
        if (arguments->path && options->start_over)
            argp_error(state, "the fight in a file is never saved, so --new does not apply");
        check_output_path(state, "--record", options->record_path, arguments->path);
        return 0;
    default:
        return keep_option(key, text, state);
    }
}

static const struct argp parser = {
    .options = option_table,
    .parser = parse_option,
    .args_doc = "tactics|duel [FILE]",
    .doc = "Play the tactics campaign or the duelling ladder, or the one fight in FILE.\v"
           "Progress is saved in $XDG_DATA_HOME/fray, by default ~/.local/share/fray, and the next "
           "run goes on from there. When input is not a terminal, it is read as text commands.",
};

static bool play_file(play_arguments *arguments, fray_error *error)
{
    const char *path = arguments->path;
    fray_scenario *scenario = fray_scenario_load(arguments->options.content, path, error);
    if (!scenario)
        return false;
    arguments->options.scenario = scenario;
    const char *rules = fray_scenario_rules(scenario);
    bool played =
        strcmp(rules, arguments->game->name) == 0
            ? arguments->game->play(&arguments->options, error)
            : error_at(error, (place){.file = path}, "this is a %s scenario, not a %s one", rules,
                       arguments->game->name);
    fray_scenario_free(scenario);
    return played;
}

int play_main(int argc, char **argv)
{
    play_arguments arguments = {.options = {.seed = (uint64_t)time(NULL), .player = "player"}};
    common_options common = parse_arguments(&parser, argc, argv, &arguments);
    fray_error error;
    fray_content *content = fray_content_load(common.content_folder, &error);
    if (!content)
        return report_error(&error);

    arguments.options.content = content;
    bool played = arguments.path ? play_file(&arguments, &error)
                                 : arguments.game->play(&arguments.options, &error);
    fray_content_free(content);
    return played ? STATUS_DONE : report_error(&error);
}
