/* The way from a new connection into the world: handshake, status, login and configuration. */
#pragma once

#include "server/roster.h"

typedef struct login_desk {
    const server_settings *settings;
    const roster *sessions;
    packet_stream registries; /* framed and compressed once, for every client */
} login_desk;

/* False when out of memory. Close the desk either way. */
bool login_desk_open(login_desk *desk, const server_settings *settings, const roster *sessions);
void login_desk_close(login_desk *desk);

/* Takes a session that is not yet in play one phase further, or closes it. */
void login_advance(const login_desk *desk, session *client, const client_packet *packet);
