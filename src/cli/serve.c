/* fray serve: the Minecraft server. */
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <time.h>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/report.h"
#include "core/error.h"
#include "server/config.h"
#include "server/listener.h"
#include "store/folders.h"
#include "term/printable.h"
#include "wire/generated/ids.h"

#define CONFIG_NAME "/config.yml"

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
        if (*text == '\0' || strlen(text) + sizeof CONFIG_NAME > PATH_MAX)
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
    {"dir", OPTION_DIR, "DIR", 0, "Where config.yml is kept (default: fray-server)", 0},
    {"port", OPTION_PORT, "N", 0, "Overrides the config's port; 0 picks a free one", 0},
    {0},
};

static const struct argp parser = {
    .options = option_table,
    .parser = parse_option,
    .doc = "Run a Minecraft " MINECRAFT_VERSION " server on " LISTEN_ADDRESS
           ", where each player can fight a bot.\v"
           "The first start writes a commented DIR/config.yml. Ctrl-C stops the server.",
};

static bool cannot(const char *what, const char *path, fray_error *error)
{
    return error_at(error, (place){.file = path}, "cannot %s: %s", what, strerror(errno));
}

static bool write_config_if_missing(const char *path, fray_error *error)
{
    if (!make_folders_for(path, error))
        return false;
    FILE *file = fopen(path, "wx");
    if (!file)
        return errno == EEXIST || cannot("create the file", path, error);
    bool written = fputs(server_config_template, file) != EOF;
    if (fclose(file) != 0 || !written) {
        cannot("write the file", path, error);
        remove(path);
        return false;
    }
    printf("Wrote the default settings to %s\n", printable(path).text);
    return true;
}

static void announce(int port)
{
    printf("Fray is listening on " LISTEN_ADDRESS ":%d for Minecraft " MINECRAFT_VERSION
           ". Ctrl-C stops it.\n",
           port);
    fflush(stdout);
}

static int listen_until_stopped(server *logic, int port)
{
    const char *failure = listener_run(logic, port, announce);
    if (!failure)
        return STATUS_DONE;
    fprintf(stderr, "fray: cannot listen on " LISTEN_ADDRESS ":%d: %s; --port chooses another\n",
            port, failure);
    return STATUS_FAILED;
}

static int serve(const server_config *config, int port)
{
    practice hall;
    server *logic = NULL;
    if (practice_open(&hall, config->practice, &config->settings, (uint64_t)time(NULL)))
        logic = server_create(&config->settings, practice_game(&hall), stdout);

    fray_error out_of_memory;
    error_out_of_memory(&out_of_memory);
    int status = logic ? listen_until_stopped(logic, port) : report_error(&out_of_memory);
    server_free(logic);
    practice_close(&hall);
    return status;
}

static int configure_and_serve(const fray_content *content, serve_options options)
{
    fray_error error;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s" CONFIG_NAME, options.folder);
    if (!write_config_if_missing(path, &error))
        return report_error(&error);

    server_config config;
    int status = server_config_load(&config, content, path, stderr, &error)
                     ? serve(&config, options.port == PORT_FROM_CONFIG ? config.port : options.port)
                     : report_error(&error);
    server_config_free(&config);
    return status;
}

int serve_main(int argc, char **argv)
{
    serve_options options = {.folder = "fray-server", .port = PORT_FROM_CONFIG};
    common_options common = parse_arguments(&parser, argc, argv, &options);
    fray_error error;
    fray_content *content = fray_content_load(common.content_folder, &error);
    if (!content)
        return report_error(&error);
    int status = configure_and_serve(content, options);
    fray_content_free(content);
    return status;
}
