#include "server/config.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

#include "assets/assets.h"
#include "content/document.h"
#include "server/home.h"

const char *server_config_template(void)
{
    return asset_named("defaults/config.yml")->bytes;
}

typedef struct written_config {
    struct written_bot {
        const node *mode;
        int level;
        int boxing_hits;
        const node *boxing_score;
    } bot;
    struct written_rounds {
        int first_to, countdown_seconds, challenge_seconds;
        bool has_lobby;
    } rounds;
    replay_options replays;
    struct written_server {
        const node *arena;
        server_settings settings;
    } server;
    const node *kits;
    const node *switches;
    const node *advanced;
} written_config;

static const field bot_fields[] = {
    FIELD("mode", struct written_bot, mode, read_node),
    FIELD("difficulty", struct written_bot, level, read_choice, .names = level_names),
    FIELD("boxing-hits", struct written_bot, boxing_hits, read_int, .max = 1000000),
    FIELD("boxing-score", struct written_bot, boxing_score, read_node),
    {0},
};
static const schema bot_schema = {.fields = bot_fields};

static const field rounds_fields[] = {
    FIELD("first-to", struct written_rounds, first_to, read_int, .max = MAX_FIRST_TO),
    FIELD("countdown-seconds", struct written_rounds, countdown_seconds, read_int, .max = 60),
    FIELD("challenge-seconds", struct written_rounds, challenge_seconds, read_int, .min = 1,
          .max = 3600),
    FIELD("lobby", struct written_rounds, has_lobby, read_bool),
    {0},
};
static const schema rounds_schema = {.fields = rounds_fields};

static const field replays_fields[] = {
    FIELD("enabled", replay_options, enabled, read_bool),
    FIELD("max-megabytes", replay_options, max_megabytes, read_int, .min = 1, .max = 1000000),
    FIELD("max-at-once", replay_options, max_at_once, read_int, .min = 1, .max = 100000),
    FIELD("max-days", replay_options, max_days, read_int, .min = 1, .max = 36500),
    {0},
};
static const schema replays_schema = {.fields = replays_fields};

static const field server_fields[] = {
    FIELD("arena", struct written_server, arena, read_node),
    INCLUDE(struct written_server, settings, &settings_server_schema),
    {0},
};
static const schema server_schema = {.fields = server_fields};

static const field config_fields[] = {
    FIELD("bot", written_config, bot, read_record, .record = &bot_schema),
    FIELD("rounds", written_config, rounds, read_record, .record = &rounds_schema),
    FIELD("replays", written_config, replays, read_record, .record = &replays_schema),
    FIELD("server", written_config, server, read_record, .record = &server_schema),
    INCLUDE(written_config, server.settings, &settings_sections_schema),
    FIELD("kits", written_config, kits, read_node),
    FIELD("switches", written_config, switches, read_node),
    FIELD("advanced", written_config, advanced, read_node),
    {0},
};
static const schema config_schema = {.fields = config_fields, .version = 1};

/* Both files have a `bot`, so a snippet of messages is easily pasted into this one. */
static bool check_for_messages(const node *document, fray_error *error)
{
    const node *const strays[] = {node_get(document, "placeholders"), node_get(document, "palette"),
                                  node_get(node_get(document, "bot"), "mode-changed")};
    for (size_t i = 0; i < sizeof strays / sizeof(const node *); i++)
        if (strays[i])
            return error_at(error, strays[i]->at, "this belongs in messages.yml");
    return true;
}

static bool read_over_template(reader *r, const char *path, written_config *written)
{
    const node *defaults = document_parse(r->memory, path, server_config_template(),
                                          strlen(server_config_template()), r->error);
    if (!defaults || !schema_read(r, &config_schema, defaults, written))
        return false;
    const node *document = document_load_pasted(r->memory, path, r->error);
    return document && check_for_messages(document, r->error) &&
           schema_read(r, &config_schema, document, written) &&
           settings_complete(r, document, path, &written->server.settings);
}

static void warn_of_mode(FILE *warnings, const bot_content *bots, const node *name)
{
    fray_error fault; /* for its texts, which are safe to print */
    error_at(&fault, name->at, "unknown mode '%.80s'", name->kind == NODE_SCALAR ? name->text : "");
    fprintf(warnings, "%s:%d:%d: warning: %s, so using NONE; the modes are", fault.file, fault.line,
            fault.column, fault.message);
    for (size_t i = 0; i < bots->modes.count; i++) {
        fputs(i > 0 ? ", " : " ", warnings);
        for (const char *letter = bots->modes.items[i].name; *letter; letter++)
            fputc(toupper((unsigned char)*letter), warnings);
    }
    fputc('\n', warnings);
}

static int choose_mode(const bot_content *bots, const node *name, FILE *warnings)
{
    int index = name->kind == NODE_SCALAR ? TABLE_FIND(bots->modes, name->text) : -1;
    if (index < 0)
        warn_of_mode(warnings, bots, name);
    return index < 0 ? MODE_NONE : index;
}

static home_file file_beside(const char *path, const char *name)
{
    home_file beside;
    const char *slash = strrchr(path, '/');
    snprintf(beside.path, sizeof beside.path, "%.*s%s", slash ? (int)(slash + 1 - path) : 0, path,
             name);
    return beside;
}

/* It may use the palette of the messages.yml beside it, whose own faults are reported elsewhere. */
static bool check_boxing_score(const node *score, const char *path, fray_error *error)
{
    if (node_is_absent(score))
        return true;
    if (score->kind != NODE_SCALAR)
        return error_at(error, score->at,
                        "expected a line of text; one that starts with { needs quotes");
    home_file own = file_beside(path, "messages.yml");
    messages book = {0};
    bool is_sound = !messages_load(&book, access(own.path, F_OK) == 0 ? own.path : NULL, NULL) ||
                    message_check(&book, score, "bot.boxing-score", error);
    messages_free(&book);
    return is_sound;
}

static bool load_grounds(grounds *all, const written_config *written, const char *path,
                         FILE *warnings, fray_error *error)
{
    all->content = arena_content_within(&(reader){.memory = &all->memory, .error = error},
                                        all->content, written->server.settings.limits.schematics);
    if (!all->content)
        return false;
    home_file folder = file_beside(path, "arenas");
    grounds_plan plan = {folder.path, written->server.arena, written->advanced, written->switches};
    bool loaded = grounds_load(all, plan, error);
    for (size_t i = 0; i < all->catalogue.warnings.count; i++)
        fprintf(warnings, "warning: %s\n", error_line_of(&all->catalogue.warnings.items[i]).text);
    return loaded;
}

bool server_config_load(server_config *config, const fray_content *content, const char *path,
                        FILE *warnings, fray_error *error)
{
    grounds *all = grounds_create(content);
    *config = (server_config){.practice.grounds = all};
    if (!all)
        return error_out_of_memory(error);
    written_config written = {0};
    reader r = {.memory = &all->memory, .error = error};
    owner_kit_list kits;
    if (!read_over_template(&r, path, &written) ||
        !check_boxing_score(written.bot.boxing_score, path, error) ||
        !load_grounds(all, &written, path, warnings, error) ||
        !owner_kits_read(&r, &grounds_content(all)->realtime, written.kits, &kits))
        return false;
    config->settings = written.server.settings;
    config->practice = (practice_options){
        .grounds = all,
        .defaults = {.mode = choose_mode(&grounds_content(all)->bots, written.bot.mode, warnings),
                     .level = written.bot.level,
                     .bots = 1,
                     .first_to = written.rounds.first_to},
        .has_lobby = written.rounds.has_lobby,
        .countdown_seconds = written.rounds.countdown_seconds,
        .challenge_seconds = written.rounds.challenge_seconds,
        .boxing_hits = written.bot.boxing_hits,
        .boxing_score = written.bot.boxing_score,
        .kits = kits,
        .replays = written.replays,
    };
    return true;
}

void server_config_free(server_config *config)
{
    grounds_release(config->practice.grounds, NULL);
}

bool server_config_recognises(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (strcmp(slash ? slash + 1 : path, "config.yml") == 0)
        return true;
    region memory = {0};
    const node *document = document_load(&memory, path, NULL);
    /* A scenario may have `advanced` too. */
    bool recognised = document && schema_count_known(&config_schema, document) > 0 &&
                      !node_get(document, "rules") && !node_get(document, "fighters");
    region_free(&memory);
    return recognised;
}

bool server_config_check(const fray_content *content, const char *path, fray_error *error)
{
    server_config config;
    bool valid = server_config_load(&config, content, path, stderr, error);
    server_config_free(&config);
    return valid;
}
