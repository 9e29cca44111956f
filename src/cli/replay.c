/* fray replay: tells a recorded fight, makes its page, or plays it again and compares. */
#include "arena/arena.h"
#include "cli/commands.h"
#include "cli/json_line.h"
#include "cli/options.h"
#include "cli/report.h"
#include "replay/log.h"
#include "replay/page.h"
#include "replay/verify.h"
#include "term/palette.h"
#include "term/printable.h"

typedef struct replay_options {
    const char *path;
    const char *page;
    const char *content_folder;
    bool json, verify;
} replay_options;

static const struct argp_option option_table[] = {
    {"json", KEPT_IN(replay_options, json), NULL, 0,
     "Print JSON: the events, or with --verify the verdict", 0},
    {"html", KEPT_IN(replay_options, page), "OUT", 0,
     "Write a page that plays it, and needs no other file", 0},
    {"verify", KEPT_IN(replay_options, verify), NULL, 0,
     "Run it again, and name the first tick that differs", 0},
    {0},
};

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    replay_options *options = state->input;
    switch (key) {
    case ARGP_KEY_ARG:
        options->path = parse_sole_operand(state, text);
        return 0;
    case ARGP_KEY_NO_ARGS:
        argp_error(state, "name a replay, such as 'fray fight FILE --record OUT' writes");
        return 0;
    case ARGP_KEY_END:
        check_output_path(state, "--html", options->page, options->path);
        return 0;
    default:
        return keep_option(key, text, state);
    }
}

static const struct argp parser = {
    .options = option_table,
    .parser = parse_option,
    .args_doc = "FILE",
    .doc =
        "Narrate the fight recorded in FILE.\v"
        "A replay holds what happened, so it can be watched under any rules. Only --verify plays "
        "it again. It exits with 1 at a difference, and with --content it shows where those "
        "overrides first change the fight.",
};

static bool print_events(const json_t *events)
{
    for (size_t i = 0; i < json_array_size(events); i++)
        if (!write_json_line(stdout, json_array_get(events, i)))
            return false;
    return true;
}

static void print_advice(const json_t *reports)
{
    const char *gap = "\n";
    for (size_t i = 0; i < json_array_size(reports); i++) {
        const json_t *report = json_array_get(reports, i);
        const char *name = json_string_value(json_object_get(report, "fighter"));
        const json_t *habits = json_object_get(report, "habits");
        for (size_t k = 0; name && k < json_array_size(habits); k++, gap = "") {
            const char *text =
                json_string_value(json_object_get(json_array_get(habits, k), "text"));
            printf("%sThe coach, to %s: %s\n", gap, printable(name).text,
                   printable(text ? text : "").text);
        }
    }
}

static bool show(replay_file *file, const replay_options *options, fray_error *error)
{
    bool in_colour = palette_for(stdout) != &plain_palette;
    for (json_t *line; replay_next(file, &line, error);) {
        if (!line)
            return true;
        const json_t *frames = json_object_get(line, "frames");
        for (size_t i = 0; i < json_array_size(frames); i++) {
            const json_t *frame = json_array_get(frames, i);
            if (!(options->json ? print_events(json_object_get(frame, "events"))
                                : log_print(stdout, json_object_get(frame, "log"), in_colour)))
                return error_out_of_memory(error);
        }
        if (!options->json)
            print_advice(json_object_get(json_object_get(line, "end"), "coach"));
    }
    return false;
}

static bool write_page(replay_file *file, const replay_options *options, fray_error *error)
{
    if (!replay_write_page(file, options->page, error))
        return false;
    if (!options->json)
        printf("Wrote %s. Open it in a browser.\n", printable(options->page).text);
    return true;
}

static bool verify(replay_file *file, const replay_options *options, fray_error *error)
{
    replay_verdict v;
    fray_content *builtin = arena_content_load(NULL, error);
    bool has_run = builtin && replay_verify(file, builtin, options->content_folder, &v, error);
    fray_content_free(builtin);
    if (!has_run)
        return false;
    if (options->json &&
        !print_json_line(v.matches
                             ? json_pack("{sb si sb}", "verified", true, "tick", v.tick, "complete",
                                         replay_has_ended(file))
                             : json_pack("{sb si ss ss ss}", "verified", false, "tick", v.tick,
                                         "what", v.what, "recorded", v.recorded, "found", v.found)))
        return error_out_of_memory(error);
    if (!options->json && v.matches)
        printf("Verified: it runs the same again, to tick %d.\n", v.tick);
    else if (!options->json)
        printf("The first difference is at tick %d, in the %s:\n  recorded: %s\n  now:      %s\n",
               v.tick, v.what, v.recorded, v.found);
    return v.matches || (error_set(error, FRAY_FAILED, "it runs differently from tick %d", v.tick),
                         error_locate(error, replay_place(file)));
}

/* Each use reads the file from its start. */
static bool use(bool (*action)(replay_file *, const replay_options *, fray_error *),
                const replay_options *options, int *cut_at_tick, fray_error *error)
{
    replay_file *file = replay_open(options->path, error);
    bool done = file && action(file, options, error);
    if (done && !replay_has_ended(file))
        *cut_at_tick = replay_latest_tick(file);
    replay_close(file);
    return done;
}

int replay_main(int argc, char **argv)
{
    replay_options options = {0};
    options.content_folder = parse_arguments(&parser, argc, argv, &options).content_folder;
    bool shows = !options.verify && (options.json || !options.page);
    int cut_at_tick = -1;
    fray_error error;
    if ((options.page && !use(write_page, &options, &cut_at_tick, &error)) ||
        (options.verify && !use(verify, &options, &cut_at_tick, &error)) ||
        (shows && !use(show, &options, &cut_at_tick, &error)))
        return report_error(&error);
    if (cut_at_tick >= 0)
        fprintf(options.json ? stderr : stdout, "The replay is cut short after tick %d.\n",
                cut_at_tick);
    return STATUS_DONE;
}
