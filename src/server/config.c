#include "server/config.h"

#include <ctype.h>
#include <string.h>

#include "content/document.h"
#include "pvp/host.h"
#include "server/practice/stage.h"

const char server_config_template[] =
    "# Fray's server. Every key may be left out, and then has the value shown here.\n"
    "version: 1\n"
    "\n"
    "bot:\n"
    "  # The kit that you and the bot get, and how it fights: SWORD, POT_PVP, UHC, CRYSTAL_PVP,\n"
    "  # MACE_PVP, BOXING or NONE. Each player can choose another with /bot mode.\n"
    "  mode: SWORD\n"
    "  # EASY, NORMAL, HARD or EXPERT. Each player can choose another with /bot difficulty.\n"
    "  difficulty: NORMAL\n"
    "  # The hits that win a round of boxing. With 0 it goes on until you leave.\n"
    "  boxing-hits: 0\n"
    "  # The line above the hotbar in boxing.\n"
    "  boxing-score: 'Boxing | You %player_hits% | Bot %bot_hits%'\n"
    "\n"
    "server:\n"
    "  # On 127.0.0.1 only. --port overrides it.\n"
    "  port: 25565\n"
    "  # The line under the server's name in the multiplayer list.\n"
    "  motd: 'Fray: practise PvP against a bot'\n"
    "  max-players: 1000\n"
    "  # Each player gets a copy: ring, courtyard, flat, or the path of an arena file.\n"
    "  arena: ring\n"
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
        difficulty level;
        int boxing_hits;
        const char *boxing_score;
    } bot;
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
    FIELD("difficulty", struct written_bot, level, read_choice, .names = difficulty_names),
    FIELD("boxing-hits", struct written_bot, boxing_hits, read_int, .max = 1000000),
    FIELD("boxing-score", struct written_bot, boxing_score, read_text, .max = MAX_SCORE_BYTES),
    {0},
};
static const schema bot_schema = {.fields = bot_fields};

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

static const bot_mode *choose_mode(const bot_content *bots, const node *name, FILE *warnings)
{
    int index = name->kind == NODE_SCALAR ? TABLE_FIND(bots->modes, name->text) : -1;
    if (index < 0)
        warn_of_mode(warnings, bots, name);
    return &bots->modes.items[index < 0 ? MODE_NONE : index];
}

bool server_config_load(server_config *config, const fray_content *content, const char *path,
                        FILE *warnings, fray_error *error)
{
    *config = (server_config){0};
    written_config written = {0};
    if (!read_over_template(&(reader){.memory = &config->memory, .error = error}, path, &written))
        return false;
    pvp_venue venue = {written.server.arena, written.advanced, PRACTICE_SEATS, written.switches};
    config->scenario = pvp_host_scenario(content, &venue, error);
    if (!config->scenario)
        return false;

    const pvp_setup *setup = pvp_setup_of(config->scenario);
    wire_terrain stage = stage_of(setup);
    if (terrain_view_distance(&stage) > MAX_VIEW_DISTANCE)
        return error_at(error, written.server.arena->at,
                        "this arena is wider than the %d chunks that a client can be shown",
                        MAX_VIEW_DISTANCE - 1);
    config->port = written.server.port;
    config->settings = written.server.settings;
    config->practice = (practice_options){
        .scenario = config->scenario,
        .mode = choose_mode(&setup->content.bots, written.bot.mode, warnings),
        .level = written.bot.level,
        .boxing_hits = written.bot.boxing_hits,
        .boxing_score = written.bot.boxing_score,
    };
    return true;
}

void server_config_free(server_config *config)
{
    fray_scenario_free(config->scenario);
    region_free(&config->memory);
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
