/* fray check: validates files without running anything. */
#include "cli/check.h"

#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arena/arena.h"
#include "arena/import.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/report.h"
#include "mmo/realm/host.h"
#include "server/access.h"
#include "server/config.h"
#include "server/permissions.h"
#include "server/tactics/game.h"
#include "term/printable.h"

/* NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature */
static error_t parse_option(int key, char *text, struct argp_state *state)
{
    (void)text;
    char ***paths = state->input;
    switch (key) {
    case ARGP_KEY_ARGS:
        *paths = state->argv + state->next;
        return 0;
    case ARGP_KEY_NO_ARGS:
        argp_error(state, "name at least one file to check");
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp parser = {
    .parser = parse_option,
    .args_doc = "FILE...",
    .doc = "Validate scenarios, content overrides, arenas and the server's files.\v"
           "Every file gets a line. The exit status is 2 if any is bad.",
};

/* Looking for a config reads the file, which would leave a pipe empty for the check itself. */
static bool is_server_config(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) && server_config_recognises(path);
}

static const char *check_schematic(const fray_content *content, const char *path, fray_error *error)
{
    fray_scenario *alone = arena_try(content, path, 1, (warning_sink){report_warning, NULL}, error);
    if (!alone)
        return NULL;
    fray_scenario_free(alone);
    fray_scenario *full = arena_try(content, path, ARENA_SEATS, (warning_sink){0}, NULL);
    const char *kind = full ? "arena" : "lobby, with too little room for an arena";
    fray_scenario_free(full);
    return kind;
}

/* The realm's files name each other's entries, so each is checked with those beside it.
 * Only its own warnings are given, or checking all five would repeat each. */
static bool check_realm_file(const fray_content *content, const char *path, const char *name,
                             fray_error *error)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s", name > path + 1 ? (int)(name - path - 1) : 1,
             name > path ? path : ".");
    realm_settings *settings = realm_settings_load(content, folder, error);
    bool valid = settings != NULL;
    for (size_t i = 0; valid && realm_settings_warning(settings, i); i++)
        if (strstr(realm_settings_warning(settings, i)->file, name))
            report_warning(realm_settings_warning(settings, i), NULL);
    realm_settings_free(settings);
    return valid;
}

static bool is_realm_file(const char *path, const char *name)
{
    for (realm_file which = REALM_LAND_FILE; which < REALM_FILES; which++)
        if (strcmp(name, realm_file_names[which]) == 0)
            return access(path, F_OK) == 0;
    return false;
}

const char *check_any_file(const fray_content *content, const char *path, fray_error *error)
{
    if (import_claims(path))
        return check_schematic(content, path, error);
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    if (strcmp(name, "messages.yml") == 0)
        return messages_check_file(path, error) ? "messages" : NULL;
    if (strcmp(name, "permissions.yml") == 0)
        return permissions_check_file(path, error) ? "permissions" : NULL;
    if (strcmp(name, "access.yml") == 0)
        return access_check_file(path, error) ? "access lists" : NULL;
    if (is_realm_file(path, name))
        return check_realm_file(content, path, name, error) ? "realm settings" : NULL;
    if (strcmp(name, DECOR_FILE) == 0)
        return tactics_check_decor(path, error) ? "tactics looks" : NULL;
    if (is_server_config(path))
        return server_config_check(content, path, error) ? "server config" : NULL;
    return fray_check_file(content, path, error);
}

static int check_file(const fray_content *content, const char *path)
{
    fray_error error;
    const char *kind = check_any_file(content, path, &error);
    if (!kind)
        return report_error(&error);
    printf("%s: valid %s\n", printable(path).text, kind);
    return STATUS_DONE;
}

int check_main(int argc, char **argv)
{
    char **paths; /* ends in NULL, as argv does */
    common_options common = parse_arguments(&parser, argc, argv, &paths);
    fray_error error;
    fray_content *content = arena_content_load(common.content_folder, &error);
    if (!content)
        return report_error(&error);

    fray_content_on_warning(content, report_warning, NULL);
    int worst = STATUS_DONE;
    for (; *paths; paths++) {
        int status = check_file(content, *paths);
        worst = status > worst ? status : worst;
    }
    fray_content_free(content);
    return worst;
}
