/* A session's way from the handshake to the play state: who a client is, and whether they may come
 * in. */
#pragma once

#include "server/session.h"
#include "server/session_check.h"

typedef struct recent_login {
    net_address from;
    uint64_t counts_until_ms;
} recent_login;

/* What every login on one server shares. Zero it to start. */
typedef struct login_desk {
    packet_stream registries; /* the end of configuration, framed and compressed once */
    login_key key;            /* in online mode */
    session_check *checks;
    recent_login recent[REMEMBERED_LOGINS]; /* a ring */
    int next_recent;
} login_desk;

/* Close it either way. */
bool login_desk_open(login_desk *desk, const server_settings *settings, fray_error *error);
void login_desk_close(login_desk *desk);

/* Takes the packet that the session's phase is waiting for. Any other closes the session. */
void login_advance(session *client, const client_packet *packet);

/* Acts on the session service's answers that have come. */
void login_collect_verdicts(login_desk *desk);

/* Before a session is freed. */
void login_forget(login_desk *desk, const session *client);
