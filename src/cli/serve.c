/* fray serve: the Minecraft server. */
#include <limits.h>
#include <malloc.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "arena/arena.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/report.h"
#include "core/error.h"
#include "server/assembly.h"
#include "server/home.h"
#include "server/listener.h"
#include "server/log_stream.h"
#include "term/commentary.h"
#include "term/printable.h"
#include "wire/generated/ids.h"

enum {
    OPTION_DIR = FIRST_LONG_OPTION,
    OPTION_PORT,
};

enum { PORT_FROM_CONFIG = -1, LOG_PATIENCE_MS = 1000 };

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

static int serve(const fray_content *content, serve_options options, FILE *log)
{
    home_file config = home_path(options.folder, "config.yml");
    bool is_new = access(config.path, F_OK) != 0;
    assembly_parts parts = {content, options.folder,       log,
                            stderr,  (uint64_t)time(NULL), &commentary};
    assembly whole;
    fray_error error;
    int status = assembly_open(&whole, parts, &error) ? STATUS_DONE : report_error(&error);
    if (status == STATUS_DONE) {
        if (is_new)
            printf("Wrote the default settings to %s\n", printable(config.path).text);
        int port = options.port == PORT_FROM_CONFIG ? whole.config.settings.port : options.port;
        status = listen_until_stopped(whole.logic, port);
    }
    return assembly_close(&whole, &error) ? status : report_error(&error);
}

/* A match is over a megabyte, of which a fight touches a few pages. glibc would soon move such
 * blocks into its heap, where each lies a little askew of the last, until every page is resident.
 * Mapped one by one, they cost only what they touch, and give that back. */
static void map_large_blocks(void)
{
    enum { LARGE_BYTES = 128 * 1024, SPARE_HEAP_BYTES = 1024 * 1024 };
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
    /* Or the heap would shrink and grow again around each use of zlib. */
    mallopt(M_TRIM_THRESHOLD, SPARE_HEAP_BYTES);
}

int serve_main(int argc, char **argv)
{
    serve_options options = {.folder = DEFAULT_SERVER_FOLDER, .port = PORT_FROM_CONFIG};
    common_options common = parse_arguments(&parser, argc, argv, &options);
    map_large_blocks();
    fray_error error;
    fray_content *content = arena_content_load(common.content_folder, &error);
    if (!content)
        return report_error(&error);
    FILE *log = log_stream_open(stdout, LOG_PATIENCE_MS);
    int status = serve(content, options, log ? log : stdout);
    if (log)
        fclose(log);
    fray_content_free(content);
    return status;
}
