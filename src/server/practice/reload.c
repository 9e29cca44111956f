#include "server/practice/reload.h"

#include <stdlib.h>

#include "server/chat.h"
#include "server/config.h"
#include "server/home.h"
#include "server/practice/bout.h"
#include "server/practice/preferences.h"

static bool is_resting(const member *m)
{
    return m->room || (m->bout && m->bout->phase == ROUND_WARM_UP && bout_has_fighter(m->bout, m));
}

static void adopt(practice *hall, const server_config *config)
{
    practice_options old = hall->options;
    hall->options = config->practice;
    hall->options.replays = old.replays; /* their archive is open */
    hall->max_players = config->settings.max_players;
    grounds_hold(hall->options.grounds);
    server_change_settings(hall->host, &config->settings);
    for (member *m = LIST_FIRST(&hall->members); m; m = LIST_NEXT(m, in_hall)) {
        if (!is_resting(m))
            continue;
        preferences_load(m);
        /* Only a server with no lobby puts them in an arena unasked. */
        if (m->room || !old.has_lobby)
            member_rest(m);
        else
            member_start_over(m);
    }
    grounds_release(old.grounds, hall->recordings);
}

static void warn_of_fixed_keys(const practice *hall, const server_config *config, FILE *warnings)
{
    const server_settings *was = server_settings_of(hall->host);
    const server_settings *now = &config->settings;
    const replay_options *kept = &hall->options.replays;
    const replay_options *wanted = &config->practice.replays;
    const struct {
        const char *key;
        bool differs;
    } fixed[] = {
        {"server.address", strcmp(was->address, now->address) != 0},
        {"server.port", was->port != now->port},
        {"server.compression-threshold", was->compression_threshold != now->compression_threshold},
        {"login.mode", was->login != now->login},
        {"the proxy's secret",
         was->login == now->login && strcmp(was->forwarding_secret, now->forwarding_secret) != 0},
        {"storage",
         strcmp(was->postgres, now->postgres) != 0 || was->lease_seconds != now->lease_seconds},
        {"replays", kept->enabled != wanted->enabled || kept->max_days != wanted->max_days ||
                        kept->max_megabytes != wanted->max_megabytes ||
                        kept->max_at_once != wanted->max_at_once},
    };
    for (size_t i = 0; i < sizeof fixed / sizeof *fixed; i++)
        if (fixed[i].differs)
            fprintf(warnings, "warning: the change to %s waits for the next start\n", fixed[i].key);
}

/* The log names the level itself. */
static void log_warning(const server *host, const char *line)
{
    static const char label[] = "warning: ";
    const char *at = strstr(line, label);
    server_log_at(host, LEVEL_WARNING, "%.*s%s", at ? (int)(at - line) : 0, line,
                  at ? at + strlen(label) : line);
}

/* An owner who reloads from the game is not looking at the console. */
static void pass_on(const practice *hall, char *warnings)
{
    char *rest = NULL;
    for (char *line = strtok_r(warnings, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        log_warning(hall->host, line);
        for (member *m = LIST_FIRST(&hall->members); m; m = LIST_NEXT(m, in_hall))
            if (player_may(m->client, "fray.reload"))
                chat_say(m->client, "command.reload-warning", BLANKS(blank_words("fault", line)));
    }
}

bool practice_reload(void *shared, fray_error *error)
{
    practice *hall = shared;
    char *text = NULL;
    size_t length = 0;
    FILE *warnings = open_memstream(&text, &length);
    if (!warnings)
        return error_out_of_memory(error);
    home_file file = home_path(server_folder(hall->host), "config.yml");
    server_config config;
    bool is_sound =
        server_config_load(&config, hall->options.grounds->content, file.path, warnings, error);
    if (is_sound) {
        warn_of_fixed_keys(hall, &config, warnings);
        adopt(hall, &config);
    }
    server_config_free(&config);
    if (fclose(warnings) == 0)
        pass_on(hall, text);
    free(text);
    return is_sound;
}
