#include "server/server.h"

#include <assert.h>
#include <stdlib.h>
#include <unistd.h>

#include "server/admission.h"
#include "server/chat.h"
#include "server/command.h"
#include "server/home.h"
#include "server/hub.h"
#include "server/menu.h"
#include "server/passage.h"
#include "server/storage.h"
#include "wire/connection_packets.h"
#include "wire/player_packets.h"

bool hub_load_messages(server *self, fray_error *error)
{
    home_file file = home_path(self->folder, "messages.yml");
    byte_buffer defaults = {0};
    messages_write_defaults(&defaults);
    bool provided = defaults.failed ? error_out_of_memory(error)
                                    : home_provide(&file, defaults.data, defaults.length, error);
    bytes_free(&defaults);
    return provided && messages_load(&self->words, file.path, error);
}

bool hub_load_permissions(server *self, fray_error *error)
{
    return permissions_load(&self->rights, self->folder, error);
}

bool hub_load_access(server *self, fray_error *error)
{
    return access_load(&self->lists, self->folder, error);
}

static bool open_parts(server *self, fray_error *error)
{
    self->folder_lock = storage_lock(self->folder, error);
    if (self->folder_lock < 0 || !hub_load_messages(self, error) ||
        !hub_load_permissions(self, error) || !hub_load_access(self, error) ||
        !login_desk_open(&self->desk, &self->settings, error))
        return false;
    /* Sized now, so that running out of memory later is never blamed on a client's packet. */
    if (!bytes_extend(&self->scratch, MAX_PACKET_BYTES_LIMIT))
        return error_out_of_memory(error);
    self->profiles = storage_open(self->folder, &self->settings, error);
    return self->profiles != NULL;
}

server *server_create(const server_settings *settings, const char *folder, FILE *log,
                      fray_error *error)
{
    server *self = malloc(sizeof *self);
    if (!self) {
        error_out_of_memory(error);
        return NULL;
    }
    *self = (server){.settings = *settings, .folder = folder, .log = log};
    if (open_parts(self, error))
        return self;
    server_close(self, NULL);
    return NULL;
}

void server_add_game(server *self, server_game game)
{
    assert(self->game_count < MAX_GAMES);
    self->games[self->game_count++] = game;
    if (game.greeting_bytes > self->max_greeting_bytes)
        self->max_greeting_bytes = game.greeting_bytes;
}

bool server_close(server *self, fray_error *error)
{
    if (!self)
        return true;
    while (roster_count(&self->sessions) > 0)
        server_disconnect(self, *roster_first(&self->sessions));
    roster_free(&self->sessions);
    upkeep_collect_backup(self, true);
    bool saved = profiles_close(self->profiles, error);
    login_desk_close(&self->desk);
    messages_free(&self->words);
    permissions_free(&self->rights);
    access_free(&self->lists);
    bytes_free(&self->arrived);
    bytes_free(&self->scratch);
    if (self->folder_lock >= 0)
        close(self->folder_lock);
    free(self);
    return saved;
}

session *server_connect(server *self, uint64_t now_ms, net_address address)
{
    /* With room for pings, and for telling a player that there are too many. All come through a
     * proxy. */
    bool is_crowded = self->settings.login != LOGIN_VELOCITY &&
                      admission_is_crowded(self, address, NULL,
                                           2 * self->settings.limits.connections_per_address);
    if (self->is_stopping || is_crowded ||
        roster_count(&self->sessions) >= self->settings.max_players + SPARE_CONNECTIONS)
        return NULL;
    session *client = session_create(now_ms);
    if (!client)
        return NULL;
    client->host = self;
    client->words = &self->words;
    client->settings = &self->settings;
    session_set_address(client, address);
    if (roster_add(&self->sessions, client))
        return client;
    session_free(client);
    return NULL;
}

void server_disconnect(server *self, session *client)
{
    if (!client->game && client->close_reason)
        server_log_at(self, LEVEL_DEBUG, "%s was closed: %s", address_text_of(client->address).text,
                      session_close_text(client).words);
    passage_end(client);
    login_forget(&self->desk, client);
    roster_remove(&self->sessions, client);
    session_free(client);
}

static void handle_play(server *self, session *client, const client_packet *packet)
{
    switch (packet->type) {
    case CLIENT_PING:
        send_pong(&client->out, PROTOCOL_PLAY, packet->token);
        break;
    case CLIENT_STATISTICS:
        send_no_statistics(&client->out);
        break;
    case CLIENT_CHAT:
        chat_relay(&self->sessions, client, packet->text);
        break;
    case CLIENT_COMMAND:
        if (session_afford_commands(client, 1))
            command_run(self, client, packet->text);
        break;
    case CLIENT_COMPLETE:
        if (session_afford_commands(client, 1))
            command_complete(client, &packet->question);
        break;
    case CLIENT_TELEPORT_ACK:
        if (packet->teleport_id == client->teleport_id)
            client->teleport_pending = false;
        break;
    case CLIENT_PLAY_END:
        session_close(client, "kick.out-of-turn");
        break;
    default:
        if ((packet->type != CLIENT_MOVE || !client->teleport_pending) &&
            !menu_receive(client, packet))
            client->game->receive(client->player, packet);
    }
}

static void handle(server *self, session *client, const client_packet *packet)
{
    if (packet->type == CLIENT_SETTINGS) {
        client->skin = packet->skin;
        client->view_distance = packet->view_distance;
    }

    if (packet->type == CLIENT_KEEP_ALIVE)
        session_answer_keep_alive(client, packet->token);
    else if (client->phase == SESSION_PLAY)
        handle_play(self, client, packet);
    else if (packet->type != CLIENT_SETTINGS && packet->type != CLIENT_IGNORED)
        login_advance(client, packet);
}

static void settle(server *self, session *client)
{
    passage_advance(client);
    session_limit_backlog(client, (size_t)self->settings.limits.send_queue_bytes +
                                      self->desk.registries.bytes.length +
                                      self->max_greeting_bytes + client->greeting_bytes);
}

void server_expect(session *const *clients, int count)
{
    for (int depth = 0; depth < EXPECTATION_DEPTH; depth++)
        for (session *const *at = clients; at < clients + count; at++)
            if ((*at)->player && (*at)->game->expect)
                (*at)->game->expect((*at)->player, depth);
}

static bool holds_anything(const byte_buffer *held)
{
    return held->length > 0 || held->failed;
}

/* Takes the whole packets out of `held`. */
static void handle_all(server *self, session *client, byte_buffer *held)
{
    wire_reader in = {.at = held->data, .left = held->length};
    client_packet packet;
    while (session_read(client, &in, &self->scratch, &packet)) {
        bool was_clear = !client->cipher.opening;
        handle(self, client, &packet);
        /* What came behind the secret is sealed with it. */
        if (was_clear)
            cipher_apply(client->cipher.opening, held, held->length - in.left);
        settle(self, client);
    }
    bytes_drop(held, held->length - in.left);
}

void server_receive(server *self, session *client, const uint8_t *bytes, size_t length,
                    uint64_t now_ms)
{
    if (!session_is_open(client))
        return;
    client->now_ms = now_ms;
    /* Nearly all packets come whole, and are read in the one buffer that is sure to be cached. */
    byte_buffer *held = holds_anything(&client->unread) ? &client->unread : &self->arrived;
    put_bytes(held, bytes, length);
    if (!held->failed) {
        cipher_apply(client->cipher.opening, held, held->length - length);
        handle_all(self, client, held);
    }
    if (holds_anything(&self->arrived)) {
        bytes_free(&client->unread);
        client->unread = self->arrived;
        self->arrived = (byte_buffer){0};
    }
}

static void collect_errands(server *self)
{
    login_collect_verdicts(&self->desk);
    upkeep_collect_backup(self, false);
    passage_hand_over(self);
    fray_error news;
    if (profiles_take_news(self->profiles, &news))
        server_log_at(self, news.status == FRAY_FAILED ? LEVEL_ERROR : LEVEL_WARNING, "%s",
                      error_line_of(&news).text);
}

void server_tick(server *self, uint64_t now_ms)
{
    collect_errands(self);
    FOR_EACH_SESSION(client, &self->sessions) {
        client->now_ms = now_ms;
        session_keep_time(client);
        passage_advance(client);
    }
    for (const server_game *game = self->games; game < self->games + self->game_count; game++)
        if (game->tick_shared)
            game->tick_shared(game->shared);
    FOR_EACH_SESSION(client, &self->sessions) {
        if (client->phase == SESSION_PLAY && client->game->tick)
            client->game->tick(client->player);
        settle(self, client);
    }
}

void server_await_store(server *self)
{
    bool always_waits = self->waits_for_games;
    profiles_await(self->profiles);
    self->waits_for_games = true;
    FOR_EACH_SESSION(client, &self->sessions)
        passage_advance(client);
    self->waits_for_games = always_waits;
}

void server_pace_store(server *self)
{
    profiles_pace(self->profiles);
    self->waits_for_games = true;
}

void server_stop(server *self)
{
    self->is_stopping = true;
    FOR_EACH_SESSION(client, &self->sessions)
        session_close(client, "kick.stopping");
}

bool server_is_stopping(const server *self)
{
    return self->is_stopping;
}
