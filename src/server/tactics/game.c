#include "server/tactics/game.h"

#include "assets/assets.h"
#include "server/home.h"
#include "server/tactics/belt.h"
#include "server/tactics/commands.h"
#include "server/tactics/gestures.h"
#include "server/tactics/island.h"
#include "server/tactics/ledger.h"
#include "server/tactics/menus.h"
#include "server/tactics/panel.h"
#include "server/tactics/pieces.h"
#include "server/tactics/play.h"
#include "server/tactics/props.h"
#include "server/tactics/tiles.h"
#include "server/tactics/view.h"
#include "wire/world_packets.h"

enum {
    GREETING_BYTES = 2 * 1024 * 1024, /* 25 chunks, if they are not compressed */
    AURA_PERIOD_TICKS = 15,
};

static bool reload(void *shared, fray_error *error)
{
    tactics_game *game = shared;
    const builtin_file *defaults = asset_named("defaults/" DECOR_FILE);
    home_file file = home_path(server_folder(game->host), DECOR_FILE);
    if (!home_provide(&file, defaults->bytes, defaults->length, error) ||
        !decor_load(&game->looks, file.path, error))
        return false;
    game->looks_version++;
    return true;
}

bool tactics_check_decor(const char *path, fray_error *error)
{
    decor looks = {0};
    bool valid = decor_load(&looks, path, error);
    decor_free(&looks);
    return valid;
}

tactics_game *tactics_game_open(server *host, const fray_content *content, uint64_t seed,
                                fray_error *error)
{
    tactics_game *game = calloc(1, sizeof *game);
    if (!game) {
        error_out_of_memory(error);
        return NULL;
    }
    *game = (tactics_game){host, campaign_new(content, error), .seeds = {seed}};
    if (game->model && reload(game, error))
        return game;
    tactics_game_close(game);
    return NULL;
}

void tactics_game_close(tactics_game *game)
{
    if (!game)
        return;
    campaign_free(game->model);
    decor_free(&game->looks);
    free(game);
}

/* With no reach, the client picks no block or entity of its own, and every click is for the server
 * to aim. */
static void greet(tabletop *t)
{
    session *client = t->client;
    send_join(t->out, (wire_join){WATCHER_ENTITY, server_settings_of(t->game->host)->max_players,
                                  island_view_distance()});
    send_profile(t->out, &client->profile);
    send_game_mode(t->out, client->profile.uuid, GAME_MODE_ADVENTURE);
    send_skin(t->out, WATCHER_ENTITY, client->skin);
    send_attribute(t->out, WATCHER_ENTITY, ATTRIBUTE_BLOCK_INTERACTION_RANGE, 0);
    send_attribute(t->out, WATCHER_ENTITY, ATTRIBUTE_ENTITY_INTERACTION_RANGE, 0);
    send_world_settings(t->out, (wire_cell){0, FLOOR_TOP, 0});
    send_held_slot(t->out, t->belt.selected);
    send_chunks_coming(t->out);
}

static void *enter(void *shared, session *client)
{
    tactics_game *game = shared;
    tabletop *t = calloc(1, sizeof *t);
    campaign *own = campaign_new_like(game->model);
    if (!t || !own) {
        free(t);
        campaign_free(own);
        return NULL;
    }
    t->game = game;
    t->client = client;
    t->out = &client->out;
    t->looks = &game->looks;
    t->content = own->content;
    t->campaign = own;
    t->random = (random_stream){random_bits(&game->seeds)};
    t->pace = game->looks.pace;
    for (int i = 0; i < BELT_PLACES; i++)
        t->belt.places[i] = (belt_place){NONE, NONE};
    greet(t);
    play_begin(t);
    return t;
}

static void leave(void *player)
{
    tabletop *t = player;
    ledger_store(t);
    chronicle_free(&t->record);
    campaign_free(t->campaign);
    free(t);
}

static void receive(void *player, const client_packet *packet)
{
    gestures_receive(player, packet);
}

static void tick(void *player)
{
    tabletop *t = player;
    t->ticks++;
    pieces_tick(t);
    props_tick(t);
    gestures_tick(t);
    if (play_tick(t))
        menus_go_on(t);
    bool is_still = t->phase != TABLE_PLAYBACK && t->phase != TABLE_AFTERMATH;
    if (is_still && t->looks_version != t->game->looks_version)
        view_set_scene(t);
    else if (is_still && t->is_changed)
        view_refresh(t);
    if (t->belt.is_stale)
        belt_send(t);
    if (t->ticks % AURA_PERIOD_TICKS == 0)
        tiles_outline_auras(t);
    panel_tick(t);
}

server_game tactics_game_entry(tactics_game *game)
{
    return (server_game){.name = "tactics",
                         .shared = game,
                         .greeting_bytes = GREETING_BYTES,
                         .commands = tactics_commands,
                         .enter = enter,
                         .leave = leave,
                         .receive = receive,
                         .tick = tick,
                         .reload = reload};
}
