#include "server/practice/practice.h"

#include <assert.h>
#include <stdlib.h>

#include "server/chat.h"
#include "server/home.h"
#include "server/practice/commands.h"
#include "server/practice/dossier.h"
#include "server/practice/hotbar.h"
#include "server/practice/lobby.h"
#include "server/practice/lookahead.h"
#include "server/practice/preferences.h"
#include "server/practice/reload.h"
#include "server/practice/round.h"

static void gather_commands(practice *hall)
{
    static const server_command *const tables[] = {bot_commands,   tune_commands,  gear_commands,
                                                   kit_commands,   round_commands, duel_commands,
                                                   stats_commands, replay_commands};
    int count = 0;
    for (size_t i = 0; i < sizeof tables / sizeof(const server_command *); i++) {
        for (const server_command *entry = tables[i]; entry->words; entry++) {
            assert(count < MAX_PRACTICE_COMMANDS);
            hall->commands[count++] = *entry;
        }
    }
}

static bool open_recordings(practice *hall, fray_error *error)
{
    enum { SECONDS_A_DAY = 24 * 60 * 60, MEGABYTE_BITS = 20 };
    const replay_options *options = &hall->options.replays;
    if (!options->enabled)
        return true;
    home_file folder = home_path(server_folder(hall->host), "replays");
    archive_settings settings = {folder.path, (uint64_t)options->max_megabytes << MEGABYTE_BITS,
                                 (int64_t)options->max_days * SECONDS_A_DAY, options->narrator,
                                 options->max_at_once};
    hall->recordings = archive_open(&settings, error);
    return hall->recordings != NULL;
}

bool practice_open(practice *hall, server *host, const practice_options *options,
                   const server_settings *settings, uint64_t seed, fray_error *error)
{
    *hall = (practice){
        .options = *options,
        .host = host,
        .max_players = settings->max_players,
        .compression_threshold = settings->compression_threshold,
        .seeds = {seed},
    };
    grounds_hold(options->grounds);
    gather_commands(hall);
    return open_recordings(hall, error);
}

void practice_close(practice *hall)
{
    archive_close(hall->recordings);
    grounds_release(hall->options.grounds, NULL);
}

static void *enter(void *shared, session *client)
{
    practice *hall = shared;
    member *m = malloc(sizeof *m);
    if (!m)
        return NULL;
    *m = (member){hall, .client = client};
    dossier_open(m);
    preferences_load(m);
    LIST_INSERT_HEAD(&hall->members, m, in_hall);
    member_rest(m);
    chat_say(client, m->room ? "lobby.welcome" : "lobby.welcome-to-arena", NULL);
    return m;
}

static void leave(void *player)
{
    member *m = player;
    member_depart(m);
    duel_forget(m);
    dossier_close(m);
    LIST_REMOVE(m, in_hall);
    free(m);
}

static void receive(void *player, const client_packet *packet)
{
    member *m = player;
    if (!m->view.scene)
        return;
    switch (packet->type) {
    case CLIENT_SETTINGS:
        send_skin(&m->client->out, PLAYER_ENTITY, packet->skin);
        break;
    case CLIENT_LOADED:
        /* One that comes before the teleport is answered is about the ground that they have left.
         */
        if (!m->client->teleport_pending)
            m->loading_ticks = 0;
        break;
    case CLIENT_RESPAWN:
        m->wants_respawn = m->is_dead;
        break;
    default:
        viewer_receive(&m->view, packet);
        if (m->room)
            hotbar_receive(m, packet);
    }
}

static void tick_shared(void *shared)
{
    practice *hall = shared;
    hall->ticks++;
    duel_tick(hall);
    lobby_tick(hall);
    for (bout *b = LIST_FIRST(&hall->bouts), *next; b; b = next) {
        next = LIST_NEXT(b, in_hall);
        lookahead_from(b);
        round_tick(b);
    }
    replay_tick(hall);
}

server_game practice_game(practice *hall)
{
    return (server_game){
        .name = "practice",
        .shared = hall,
        .commands = hall->commands,
        .lobby_command = "leave",
        .enter = enter,
        .leave = leave,
        .receive = receive,
        .tick_shared = tick_shared,
        .expect = lookahead_for_move,
        .reload = practice_reload,
    };
}
