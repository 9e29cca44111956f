/* The server's logic. It is given bytes and the time, and leaves bytes in each session's `out`;
 * sockets and clocks are its caller's. Times are in milliseconds, and never go backwards. */
#pragma once

#include <stdio.h>

#include "server/game.h"

enum {
    TICK_MS = 1000 / FRAY_TICKS_PER_SECOND,
    /* Connections allowed beyond max_players: for pings, logins and goodbyes. */
    SPARE_CONNECTIONS = 256,
};

typedef struct server server;

/* `folder` holds the owner's files and the players, which are made if need be; it
 * and `log`, which may be NULL, must outlive the server. */
server *server_create(const server_settings *settings, const char *folder, FILE *log,
                      fray_error *error);

/* Before anyone connects. Players start in the first game. Close a game after its server. */
void server_add_game(server *self, server_game game);

/* Ends the sessions that are left, waits for their profiles to be written, and frees the server.
 * False if some could not be. Accepts NULL. */
bool server_close(server *self, fray_error *error);

/* A new connection's session, or NULL when there is no room for one. */
session *server_connect(server *self, uint64_t now_ms, net_address address);

/* Frees a session: one that has reached SESSION_CLOSED, or whose connection has ended. */
void server_disconnect(server *self, session *client);

/* Prefetches what is needed to handle packets from these sessions, which is quicker for several at
 * once than for each in its turn. It changes nothing. */
void server_expect(session *const *clients, int count);

void server_receive(server *self, session *client, const uint8_t *bytes, size_t length,
                    uint64_t now_ms);

/* Call every TICK_MS. */
void server_tick(server *self, uint64_t now_ms);

/* For /status: how long the caller's latest tick took, and the latest sending of one's packets. */
void server_note_tick(server *self, uint32_t microseconds, uint32_t sending_microseconds);

/* Starts to close every session, telling each client why. */
void server_stop(server *self);
bool server_is_stopping(const server *self);

/* Blocks until the store has tried all that it was given, and lets in those who waited for it or
 * for a game. */
void server_await_store(server *self);

/* Has the store work only during that call, and has games get ready at once, so that a simulated
 * clock gives the same run every time. */
void server_pace_store(server *self);

/* The rest is for games. */

const char *server_folder(const server *self);
const server_settings *server_settings_of(const server *self);
const messages *server_messages(const server *self);

/* The first is at LEVEL_INFO. */
void server_log(const server *self, const char *format, ...) PRINTF_LIKE(2, 3);
void server_log_at(const server *self, log_level level, const char *format, ...) PRINTF_LIKE(3, 4);

/* For a reload. The address, the kind of login, its secret, compression and storage stay as they
 * were at the start, whose texts must last as long as the server; the others', until the next call.
 */
void server_change_settings(server *self, const server_settings *settings);

bool server_has_game(const server *self, const char *name);

/* Someone who is logged in, in whatever letter case; or NULL. */
session *server_find_player(const server *self, const char *name);

bool player_may(const session *client, const char *permission);

/* What the player's current game last stored for them, or NULL. The session keeps it. */
const json_t *player_document(const session *client);

/* Takes `document` over, and has it written off this thread. NULL, as from a failed json_pack,
 * stores nothing. Returns a ticket for player_is_stored, which says whether it is on the disk. */
uint64_t player_store(session *client, json_t *document);
bool player_is_stored(const session *client, uint64_t ticket);

/* Takes `document` over as the player_document, and writes nothing. It is for a game that holds a
 * part in a smaller form, and puts that back when the player leaves. */
void player_keep(session *client, json_t *document);
