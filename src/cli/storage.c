/* fray backup and fray import: copies of a server's players. */
#include <unistd.h>

#include "arena/arena.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/report.h"
#include "server/config.h"
#include "server/storage.h"
#include "term/printable.h"

enum { OPTION_DIR = FIRST_LONG_OPTION };

typedef struct storage_options {
    const char *folder;
    const char *file; /* may be NULL */
} storage_options;

/* NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature */
static error_t parse_option(int key, char *text, struct argp_state *state)
{
    storage_options *options = state->input;
    if (key == OPTION_DIR)
        options->folder = text;
    else if (key == ARGP_KEY_ARG && !options->file)
        options->file = text;
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

static const struct argp_option option_table[] = {
    {"dir", OPTION_DIR, "DIR", 0, "The server's folder (default: " DEFAULT_SERVER_FOLDER ")", 0},
    {0},
};

typedef bool storage_job(storage_options options, const char *postgres, fray_error *error);

static int run_job(const char *doc, storage_job *job, int argc, char **argv)
{
    struct argp parser = {
        .options = option_table, .parser = parse_option, .args_doc = "[FILE]", .doc = doc};
    storage_options options = {.folder = DEFAULT_SERVER_FOLDER};
    common_options common = parse_arguments(&parser, argc, argv, &options);
    fray_error error;
    fray_content *content = arena_content_load(common.content_folder, &error);
    if (!content)
        return report_error(&error);
    server_config config;
    bool done = server_config_load(&config, content, home_path(options.folder, "config.yml").path,
                                   stderr, &error) &&
                job(options, config.settings.postgres, &error);
    server_config_free(&config);
    fray_content_free(content);
    return done ? STATUS_DONE : report_error(&error);
}

static void warn_of_unsaved(const char *folder, bool is_from_postgres)
{
    home_file unsaved = storage_unsaved_name(folder, is_from_postgres);
    if (access(unsaved.path, F_OK) == 0)
        fprintf(stderr,
                "%s: warning: this holds later progress, which was not copied. It is saved when "
                "the server next runs with that store\n",
                printable(unsaved.path).text);
}

static bool back_up(storage_options options, const char *postgres, fray_error *error)
{
    home_file usual = storage_backup_name(options.folder);
    const char *to = options.file ? options.file : usual.path;
    profile_tally tally;
    if (!storage_back_up(options.folder, postgres, to, &tally, error))
        return false;
    printf("Wrote a backup to %s. Profiles: %ld\n", printable(to).text, tally.added);
    warn_of_unsaved(options.folder, *postgres);
    return true;
}

static bool import(storage_options options, const char *postgres, fray_error *error)
{
    home_file own = home_path(options.folder, PLAYERS_FILE);
    const char *from = options.file ? options.file : own.path;
    if (!options.file && !*postgres)
        return error_set(error, FRAY_BAD_INPUT,
                         "name a file to import, or set storage.postgres in config.yml");
    if (access(from, R_OK) != 0)
        return error_at(error, (place){.file = from}, "cannot read the file");
    int lock = storage_lock(options.folder, error);
    if (lock < 0)
        return false;
    profile_tally tally;
    bool copied = profile_table_copy(&(profile_source){.file = from},
                                     &(profile_source){.file = own.path, .postgres = postgres},
                                     &tally, error);
    close(lock);
    if (copied)
        printf("Profiles imported: %ld. Left as they were: %ld\n", tally.added,
               tally.found - tally.added);
    if (copied && !options.file)
        warn_of_unsaved(options.folder, false);
    return copied;
}

int backup_main(int argc, char **argv)
{
    return run_job("Copy a server's players, from SQLite or PostgreSQL, to a new SQLite file.\v"
                   "The server may be running. Without FILE, the copy goes in DIR/backups.",
                   back_up, argc, argv);
}

int import_main(int argc, char **argv)
{
    return run_job("Add the players of a SQLite file to those of a server that is stopped.\v"
                   "Without FILE, this moves DIR/" PLAYERS_FILE " to the PostgreSQL database in "
                   "config.yml. A profile that is there already is never replaced, and the file "
                   "is left as it is.",
                   import, argc, argv);
}
