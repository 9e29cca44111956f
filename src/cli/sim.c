/* fray sim: the balance lab. */
#include "api/load.h"
#include "arena/arena.h"
#include "cli/commands.h"
#include "cli/json_line.h"
#include "cli/report.h"
#include "cli/sim_options.h"
#include "lab/report/csv.h"
#include "lab/report/page.h"
#include "term/lab/progress.h"
#include "term/lab/tables.h"

#include <errno.h>
#include <omp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { WIDEST_PROSE = 100 };

/* Ctrl-C, a scheduler's time limit, and the one that mpirun passes on. */
static const int stop_signals[] = {SIGINT, SIGTERM, SIGUSR1};

typedef struct run_watch {
    progress_bar bar; /* with no stream if there is no terminal to show it on */
    double started;   /* 0 until the first fight */
} run_watch;

/* The signals are held and asked after, so no handler is needed. Threads inherit the holding. */
static void hold_stop_signals(void)
{
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < sizeof stop_signals / sizeof *stop_signals; i++)
        sigaddset(&held, stop_signals[i]);
    pthread_sigmask(SIG_BLOCK, &held, NULL);
}

static bool stop_is_wanted(void)
{
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < sizeof stop_signals / sizeof *stop_signals; i++)
        if (sigismember(&pending, stop_signals[i]))
            return true;
    return false;
}

static bool watch_run(void *context, double done)
{
    run_watch *watch = context;
    if (watch->started == 0) {
        hold_stop_signals();
        watch->started = omp_get_wtime();
    }
    if (watch->bar.out)
        progress_bar_show(&watch->bar, done, omp_get_wtime() - watch->started);
    return !stop_is_wanted();
}

/* 0 if it is no terminal, or one that cannot redraw a line. */
static int terminal_width(FILE *stream)
{
    const char *name = getenv("TERM");
    struct winsize size;
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) != 0 || (name && strcmp(name, "dumb") == 0))
        return 0;
    return size.ws_col > 0 && size.ws_col < WIDEST_PROSE ? size.ws_col : WIDEST_PROSE;
}

static bool is_file(const char *path)
{
    return path && strcmp(path, "-") != 0;
}

static bool cannot_write(const char *path, fray_error *error)
{
    error_set(error, FRAY_FAILED, "cannot write the file: %s", strerror(errno));
    return error_locate(error, (place){.file = path});
}

/* Tried before a long run, and leaving things as they were. */
static bool check_writable(const char *path, fray_error *error)
{
    if (!is_file(path))
        return true;
    FILE *trial = fopen(path, "wx");
    if (trial)
        return (fclose(trial) == 0 && remove(path) == 0) || cannot_write(path, error);
    return (errno == EEXIST && access(path, W_OK) == 0) || cannot_write(path, error);
}

static bool write_page(FILE *out, const lab_findings *findings)
{
    write_findings_page(out, findings);
    return true;
}

static bool save(const char *path, bool (*writer)(FILE *, const lab_findings *),
                 const lab_findings *findings, fray_error *error)
{
    if (!is_file(path))
        return !path || writer(stdout, findings) || error_out_of_memory(error);
    FILE *out = fopen(path, "w");
    if (!out)
        return cannot_write(path, error);
    bool whole = writer(out, findings) && !ferror(out);
    return (fclose(out) == 0 && whole) || cannot_write(path, error);
}

/* Each form is attempted, so that one failure does not lose a long run. */
static bool present(const sim_options *options, const lab_findings *findings, fray_error *error)
{
    bool done = save(options->csv_path, write_findings_csv, findings, error);
    done &= save(options->html_path, write_page, findings, error);
    if (options->json)
        return (print_json_line(json_incref(findings->json)) || error_out_of_memory(error)) && done;
    /* mpirun gives each rank a terminal, even where its own output is a job's log. */
    const palette *colours = ranks_were_launched() ? &plain_palette : palette_for(stdout);
    if ((!options->csv_path || is_file(options->csv_path)) &&
        (!options->html_path || is_file(options->html_path)))
        print_findings(stdout, colours, terminal_width(stdout), findings);
    return done;
}

static bool run(sim_options *options, fray_error *error)
{
    batch_plan *plan = &options->request.plan;
    bool speaks = !plan->ranks || plan->ranks->rank == 0;
    if (speaks &&
        !(check_writable(options->csv_path, error) && check_writable(options->html_path, error)))
        return false;
    int width = terminal_width(stderr);
    run_watch watch = {.bar = {.out = speaks && width > 0 ? stderr : NULL, .width = width}};
    lab_request request = options->request;
    request.plan.watch = watch_run;
    request.plan.context = &watch;

    lab_findings findings;
    bool answered = lab_ask(&request, &findings, error);
    progress_bar_clear(&watch.bar);
    answered = answered && (!speaks || present(options, &findings, error));
    findings_free(&findings);
    return answered;
}

/* A rank that fails does not wait to leave with the others, and mpirun then ends them too. */
static bool run_among_ranks(sim_options options, fray_error *error)
{
    rank_team team;
    hold_stop_signals();
    if (!ranks_join(&team, error))
        return false;
    options.request.plan.ranks = &team;
    if (options.request.plan.threads == 0)
        options.request.plan.threads = 1;
    if (!run(&options, error))
        return false;
    fflush(stdout);
    team.leave();
    return true;
}

/* Every variant of a scenario would repeat it. `context` is a JSON object, used as a set. */
static void warn_once(const fray_error *warning, void *context)
{
    if (!json_object_get(context, warning->message))
        report_warning(warning, NULL);
    json_object_set_new(context, warning->message, json_true());
}

/* `patch` may be NULL. */
static fray_content *load_content(const char *folder, const char *patch, json_t *warned,
                                  fray_error *error)
{
    fray_content *content = arena_content_load(folder, error);
    if (!content || (patch && !content_lay_over(content, patch, error))) {
        fray_content_free(content);
        return NULL;
    }
    fray_content_on_warning(content, warn_once, warned);
    return content;
}

int sim_main(int argc, char **argv)
{
    sim_options options;
    parse_sim_options(argc, argv, &options);
    lab_request *request = &options.request;
    const char *patch = request->question == ASK_COMPARE ? request->operands.items[0] : NULL;
    fray_error error;
    json_t *warned = json_object();
    fray_content *content = load_content(request->content_folder, NULL, warned, &error);
    fray_content *patched =
        content && patch ? load_content(request->content_folder, patch, warned, &error) : NULL;
    request->content = content;
    request->patched = patched;
    bool done = content && (patched || !patch) &&
                (ranks_were_launched() ? run_among_ranks(options, &error) : run(&options, &error));
    fray_content_free(patched);
    fray_content_free(content);
    json_decref(warned);
    return done ? STATUS_DONE : report_error(&error);
}
