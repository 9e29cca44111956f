/* The server's logic. It is given bytes and the time, and leaves bytes in each session's `out`;
 * sockets and clocks are its caller's. Times are in milliseconds, and never go backwards. */
#pragma once

#include <stdio.h>

#include "server/game.h"

enum {
    TICK_MS = 1000 / FRAY_TICKS_PER_SECOND,
    /* Connections allowed beyond max_players: for pings, logins and goodbyes. */
    SPARE_CONNECTIONS = 256,
    /* How far a client may fall behind in reading, beyond what joining sends it. */
    MAX_BACKLOG_BYTES = 1024 * 1024,
};

typedef struct server server;

/* `log`, which may be NULL, gets a line for each arrival and departure. NULL when out of memory. */
server *server_create(const server_settings *settings, server_game game, FILE *log);

/* Also frees the sessions that are left. Accepts NULL. */
void server_free(server *self);

/* A new connection's session, or NULL when there is no room for one. */
session *server_connect(server *self, uint64_t now_ms);

/* Frees a session: one that has reached SESSION_CLOSED, or whose connection has ended. */
void server_disconnect(server *self, session *client);

void server_receive(server *self, session *client, const uint8_t *bytes, size_t length,
                    uint64_t now_ms);

/* Call every TICK_MS. */
void server_tick(server *self, uint64_t now_ms);

/* Starts to close every session, telling each client why. */
void server_stop(server *self);
