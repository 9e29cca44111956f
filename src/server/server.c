#include "server/server.h"

#include <stdlib.h>

#include "server/chat.h"
#include "server/login.h"
#include "wire/connection_packets.h"
#include "wire/player_packets.h"

struct server {
    server_settings settings;
    server_game game;
    FILE *log;
    roster sessions;
    login_desk desk;
    size_t max_backlog_bytes;
    byte_buffer scratch; /* the latest packet to be inflated */
};

server *server_create(const server_settings *settings, server_game game, FILE *log)
{
    server *self = malloc(sizeof *self);
    if (!self)
        return NULL;
    *self = (server){.settings = *settings, .game = game, .log = log};
    /* Sized now, so that running out of memory later is never blamed on a client's packet. */
    if (!login_desk_open(&self->desk, &self->settings, &self->sessions) ||
        !bytes_extend(&self->scratch, MAX_PACKET_BYTES)) {
        server_free(self);
        return NULL;
    }
    self->max_backlog_bytes =
        MAX_BACKLOG_BYTES + self->desk.registries.bytes.length + game.greeting_bytes;
    return self;
}

void server_free(server *self)
{
    if (!self)
        return;
    while (self->sessions.first)
        server_disconnect(self, self->sessions.first);
    login_desk_close(&self->desk);
    bytes_free(&self->scratch);
    free(self);
}

static void log_player(const server *self, const session *client, const char *what,
                       const char *reason)
{
    if (!self->log)
        return;
    fprintf(self->log, "%s %s%s%s\n", client->profile.name, what, reason ? ": " : "",
            reason ? reason : "");
    fflush(self->log);
}

session *server_connect(server *self, uint64_t now_ms)
{
    if (self->sessions.count >= self->settings.max_players + SPARE_CONNECTIONS)
        return NULL;
    session *client = session_create(now_ms);
    if (client)
        roster_add(&self->sessions, client);
    return client;
}

void server_disconnect(server *self, session *client)
{
    if (client->player) {
        self->game.leave(client->player);
        log_player(self, client, "left", client->close_reason);
    }
    roster_remove(&self->sessions, client);
    session_free(client);
}

static void enter_game(server *self, session *client)
{
    client->player = self->game.enter(self->game.shared, client);
    if (client->player)
        log_player(self, client, "joined", NULL);
    else
        session_close(client, "The server is out of memory.");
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
    case CLIENT_TELEPORT_ACK:
        if (packet->teleport_id == client->teleport_id)
            client->teleport_pending = false;
        break;
    default:
        if (packet->type != CLIENT_MOVE || !client->teleport_pending)
            self->game.receive(client->player, packet);
    }
}

static void handle(server *self, session *client, const client_packet *packet)
{
    if (packet->type == CLIENT_SETTINGS)
        client->skin = packet->skin;

    if (packet->type == CLIENT_KEEP_ALIVE) {
        session_answer_keep_alive(client, packet->token);
    } else if (client->phase == SESSION_PLAY) {
        handle_play(self, client, packet);
    } else if (packet->type != CLIENT_SETTINGS && packet->type != CLIENT_IGNORED) {
        login_advance(&self->desk, client, packet);
        if (client->phase == SESSION_PLAY)
            enter_game(self, client);
    }
}

void server_receive(server *self, session *client, const uint8_t *bytes, size_t length,
                    uint64_t now_ms)
{
    if (!session_is_open(client))
        return;
    client->now_ms = now_ms;
    put_bytes(&client->unread, bytes, length);

    wire_reader in = {.at = client->unread.data, .left = client->unread.length};
    client_packet packet;
    while (session_read(client, &in, &self->scratch, &packet)) {
        handle(self, client, &packet);
        session_limit_backlog(client, self->max_backlog_bytes);
    }
    bytes_drop(&client->unread, client->unread.length - in.left);
}

void server_tick(server *self, uint64_t now_ms)
{
    for (session *client = self->sessions.first; client; client = client->next) {
        client->now_ms = now_ms;
        session_keep_time(client, &self->settings);
        if (client->phase == SESSION_PLAY)
            self->game.tick(client->player);
        session_limit_backlog(client, self->max_backlog_bytes);
    }
}

void server_stop(server *self)
{
    for (session *client = self->sessions.first; client; client = client->next)
        session_close(client, "The server is stopping.");
}
