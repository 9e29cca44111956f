/* fray serve: the Minecraft server. */
#include <limits.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "arena/arena.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/report.h"
#include "core/error.h"
#include "server/config.h"
#include "server/home.h"
#include "server/listener.h"
#include "server/realm/game.h"
#include "term/printable.h"
#include "wire/generated/ids.h"

enum {
    OPTION_DIR = FIRST_LONG_OPTION,
    OPTION_PORT,
};

enum { PORT_FROM_CONFIG = -1 };

typedef struct serve_options {
    const char *folder;
    int port;
} serve_options;

/* NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature */
static error_t parse_option(int key, char *text, struct argp_state *state)
{
    serve_options *options = state->input;
    switch (key) {
    case OPTION_DIR:
        if (*text == '\0' || strlen(text) + NAME_MAX > PATH_MAX)
            argp_error(state, "--dir needs the path of a folder");
        options->folder = text;
        return 0;
    case OPTION_PORT:
        options->port = (int)parse_number(state, "--port", text, 0, UINT16_MAX);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option option_table[] = {
    {"dir", OPTION_DIR, "DIR", 0,
     "Where settings and players are kept (default: " DEFAULT_SERVER_FOLDER ")", 0},
    {"port", OPTION_PORT, "N", 0, "Overrides the config's port; 0 picks a free one", 0},
    {0},
};

static const struct argp parser = {
    .options = option_table,
    .parser = parse_option,
    .doc = "Run a Minecraft " MINECRAFT_VERSION " server.\v"
           "The first start writes commented settings in DIR. Type `help` for the console's "
           "commands. Ctrl-C stops the server.",
};

static void announce(const char *address, int port)
{
    printf("Fray is listening on %s:%d for Minecraft " MINECRAFT_VERSION ". Ctrl-C stops it.\n",
           address, port);
    fflush(stdout);
}

static int listen_until_stopped(server *logic, int port)
{
    const char *address = server_settings_of(logic)->address;
    const char *failure = listener_run(logic, address, port, announce);
    if (!failure)
        return STATUS_DONE;
    fprintf(stderr, "fray: cannot listen on %s:%d: %s; --port chooses another\n", address, port,
            failure);
    return STATUS_FAILED;
}

static int serve(const fray_content *content, const server_config *config, serve_options options)
{
    fray_error error;
    server *logic = server_create(&config->settings, options.folder, stdout, &error);
    if (!logic)
        return report_error(&error);

    practice hall;
    bool opened = practice_open(&hall, logic, &config->practice, &config->settings,
                                (uint64_t)time(NULL), &error);
    server_add_game(logic, practice_game(&hall));
    realm_game *vale = opened ? realm_game_open(logic, content, 1, &error) : NULL;
    if (vale)
        server_add_game(logic, realm_game_entry(vale));

    int port = options.port == PORT_FROM_CONFIG ? config->port : options.port;
    int status = vale ? listen_until_stopped(logic, port) : report_error(&error);
    if (!server_close(logic, &error))
        status = report_error(&error);
    realm_game_close(vale);
    practice_close(&hall);
    return status;
}

static int configure_and_serve(const fray_content *content, serve_options options)
{
    fray_error error;
    home_file file = home_path(options.folder, "config.yml");
    bool is_new = access(file.path, F_OK) != 0;
    if (!home_provide(&file, server_config_template(), strlen(server_config_template()), &error))
        return report_error(&error);
    if (is_new)
        printf("Wrote the default settings to %s\n", printable(file.path).text);

    server_config config;
    int status = server_config_load(&config, content, file.path, stderr, &error)
                     ? serve(content, &config, options)
                     : report_error(&error);
    server_config_free(&config);
    return status;
}

int serve_main(int argc, char **argv)
{
    serve_options options = {.folder = DEFAULT_SERVER_FOLDER, .port = PORT_FROM_CONFIG};
    common_options common = parse_arguments(&parser, argc, argv, &options);
    fray_error error;
    fray_content *content = arena_content_load(common.content_folder, &error);
    if (!content)
        return report_error(&error);
    int status = configure_and_serve(content, options);
    fray_content_free(content);
    return status;
}
