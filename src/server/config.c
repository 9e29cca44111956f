#include "server/config.h"

#include <ctype.h>
#include <string.h>

#include "content/document.h"

const char server_config_template[] =
    "# Fray's server. Every key may be left out, and then has the value shown here.\n"
    "version: 1\n"
    "\n"
    "bot:\n"
    "  # The kit that you and the bot get, and how it fights: SWORD, POT_PVP, UHC, CRYSTAL_PVP,\n"
    "  # MACE_PVP, BOXING or NONE. Each player can choose another with /bot mode.\n"
    "  mode: SWORD\n"
    "  # EASY, NORMAL, HARD, EXPERT or ADAPTIVE. Each player can choose with /bot difficulty.\n"
    "  difficulty: NORMAL\n"
    "  # The hits that win a round of boxing. With 0 it goes on until you leave.\n"
    "  boxing-hits: 0\n"
    "  # The line above the hotbar in boxing. Left blank, it is the one in messages.yml.\n"
    "  boxing-score:\n"
    "\n"
    "rounds:\n"
    "  # The rounds that win a series, or 0 for no end. Each player can choose with /bot rounds.\n"
    "  first-to: 3\n"
    "  countdown-seconds: 3\n"
    "  # How long a challenge to a duel stands.\n"
    "  challenge-seconds: 60\n"
    "  # With false, players land and rest in an arena of their own, with their kit.\n"
    "  lobby: true\n"
    "\n"
    "# Each round is recorded in replays/. The oldest go first, to keep within both limits.\n"
    "replays:\n"
    "  enabled: true\n"
    "  max-megabytes: 256\n"
    "  max-days: 14\n"
    "\n"
    "server:\n"
    "  # On 127.0.0.1 only. --port overrides it.\n"
    "  port: 25565\n"
    "  # The line under the server's name in the multiplayer list.\n"
    "  motd: 'Fray: practise PvP against a bot'\n"
    "  max-players: 1000\n"
    "  # For players who have chosen none: an arena's name, or the path of its file. Left blank,\n"
    "  # each mode has the arena that suits it. Files in arenas/ are offered too.\n"
    "  arena:\n"
    "  # From connecting to entering the arena.\n"
    "  login-timeout-seconds: 30\n"
    "  # How often to ask a client whether it is still there.\n"
    "  keep-alive-seconds: 10\n"
    "  # How long a client may stay silent, or leave that question unanswered.\n"
    "  idle-timeout-seconds: 30\n"
    "  # Packets of this many bytes or more are compressed. -1 turns compression off.\n"
    "  compression-threshold: 256\n"
    "\n"
    "# Rules on which servers differ. Left out, they are as in the game.\n"
    "switches:\n"
    "#  attribute-swapping: true # a hit in the tick of a hotbar change has the old item's damage\n"
    "#  shield-stun: false # if true, a hit just after a blocked one still pushes\n"
    "\n"
    "# The bot's fine tuning. `fray data advanced` prints every key.\n"
    "advanced:\n"
    "#  attack:\n"
    "#    reaction-ms: [350, 120] # at EASY, and at EXPERT\n"
    "#  defense:\n"
    "#    shield-chance: 0.35 # at every difficulty\n"
    "#  pot-pvp:\n"
    "#    potion-percent: 70 # of its health, at which it pots\n"
    "#    enchanted-apples: false\n"
    "#  uhc:\n"
    "#    lava: true\n"
    "#  crystal-pvp:\n"
    "#    anchor: true\n"
    "#    break-blocks: true\n";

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
        int port;
        const node *arena;
        server_settings settings;
    } server;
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
    FIELD("max-days", replay_options, max_days, read_int, .min = 1, .max = 36500),
    {0},
};
static const schema replays_schema = {.fields = replays_fields};

#define SETTING(key, member, ...) FIELD(key, struct written_server, member, __VA_ARGS__)

static const field server_fields[] = {
    SETTING("port", port, read_int, .min = 0, .max = UINT16_MAX),
    SETTING("motd", settings.motd, read_text, .max = 256),
    SETTING("max-players", settings.max_players, read_int, .min = 1, .max = 100000),
    SETTING("arena", arena, read_node),
    SETTING("login-timeout-seconds", settings.login_timeout_seconds, read_int, .min = 1,
            .max = 3600),
    /* A client gives up after 30 seconds of silence. */
    SETTING("keep-alive-seconds", settings.keep_alive_seconds, read_int, .min = 1, .max = 25),
    SETTING("idle-timeout-seconds", settings.idle_timeout_seconds, read_int, .min = 1, .max = 3600),
    SETTING("compression-threshold", settings.compression_threshold, read_int,
            .min = NO_COMPRESSION, .max = MAX_PACKET_BYTES),
    {0},
};
static const schema server_schema = {.fields = server_fields};

static const field config_fields[] = {
    FIELD("bot", written_config, bot, read_record, .record = &bot_schema),
    FIELD("rounds", written_config, rounds, read_record, .record = &rounds_schema),
    FIELD("replays", written_config, replays, read_record, .record = &replays_schema),
    FIELD("server", written_config, server, read_record, .record = &server_schema),
    FIELD("switches", written_config, switches, read_node),
    FIELD("advanced", written_config, advanced, read_node),
    {0},
};
static const schema config_schema = {.fields = config_fields, .version = 1};

static bool read_over_template(reader *r, const char *path, written_config *written)
{
    const node *defaults = document_parse(r->memory, path, server_config_template,
                                          sizeof server_config_template - 1, r->error);
    if (!defaults || !schema_read(r, &config_schema, defaults, written))
        return false;
    const node *document = document_load_pasted(r->memory, path, r->error);
    return document && schema_read(r, &config_schema, document, written);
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

static bool load_grounds(grounds *all, const written_config *written, const char *path,
                         FILE *warnings, fray_error *error)
{
    char folder[PATH_MAX];
    const char *slash = strrchr(path, '/');
    snprintf(folder, sizeof folder, "%.*sarenas", slash ? (int)(slash + 1 - path) : 0, path);
    grounds_plan plan = {folder, written->server.arena, written->advanced, written->switches};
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
    if (!read_over_template(&(reader){.memory = &all->memory, .error = error}, path, &written) ||
        !load_grounds(all, &written, path, warnings, error))
        return false;
    const node *score = written.bot.boxing_score;
    if (!node_is_absent(score) && score->kind != NODE_SCALAR)
        return error_at(error, score->at, "expected a line of text");
    config->port = written.server.port;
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
        .boxing_score = score,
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
