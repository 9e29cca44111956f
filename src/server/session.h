/* One client's connection: its bytes in both directions, its phase, and the limits on it. */
#pragma once

#include <jansson.h>

#include "core/prefetch.h"
#include "server/address.h"
#include "server/messages.h"
#include "server/settings.h"
#include "wire/cipher.h"
#include "wire/client_packet.h"
#include "wire/frame.h"
#include "wire/player_packets.h"
#include "wire/profile.h"

enum {
    MAX_LOGIN_PACKET_BYTES = 4 * 1024,
    MAX_CLOSE_DETAIL_BYTES = 255,
    CLOSING_MS = 1000,

    /* What costly work counts as, against the limits of each second. */
    COMMANDS_PER_WORLD = 20,
    COMMANDS_PER_ARENA = 10, /* whose chunks are ready made */
    BYTES_PER_EXTRA_PACKET = 2 * 1024,
};

/* Up to SESSION_PLAY, a phase is named for the packet that the session is waiting for. */
typedef enum session_phase {
    SESSION_HANDSHAKE,
    SESSION_STATUS_REQUEST,
    SESSION_STATUS_PING,
    SESSION_LOGIN_START,
    SESSION_FORWARDING,
    SESSION_SECRET,
    SESSION_VERDICT, /* waits for the session service, and not for a packet */
    SESSION_LOGIN_ACK,
    SESSION_PLAY_END, /* on the way from one game to another */
    SESSION_KNOWN_PACKS,
    SESSION_CONFIGURATION_ACK,
    SESSION_PROFILE, /* waits for the store or the game, and not for a packet */
    SESSION_PLAY,
    SESSION_CLOSING, /* the last words have CLOSING_MS to arrive; input is discarded */
    SESSION_CLOSED,
} session_phase;

/* The bulky fields come last, so that what each tick reads lies together. */
typedef struct session {
    struct server *host;
    const messages *words;
    const server_settings *settings;
    net_address address; /* the player's own, behind a proxy too */
    bool is_loopback;

    session_phase phase;
    packet_stream out;
    size_t greeting_bytes; /* a game sets it, where it has sent a world larger than its usual */
    byte_buffer unread;    /* the start of a frame whose end has not arrived */
    stream_cipher cipher;
    size_t sealed_bytes; /* of `out`, which are ready for the socket */
    uint8_t verify_token[VERIFY_TOKEN_BYTES];

    bool holds_profile;
    wire_skin skin;
    int view_distance;               /* in chunks, as the client has it set; 0 until it says */
    struct profile_request *request; /* until `documents` has come */
    json_t *documents;               /* what is stored for the player, by game */

    const struct server_game *game;      /* from the first SESSION_PLAY */
    const struct server_game *next_game; /* set it to have the player moved, as /play does */
    void *player;                        /* the game's; never NULL in SESSION_PLAY */

    uint64_t now_ms;
    uint64_t opened_ms;
    uint64_t heard_ms;
    uint64_t closed_ms;
    uint64_t keep_alive_ms; /* when the latest was sent, which is also its token */
    bool keep_alive_pending;
    uint8_t fouls_logged; /* by the referee, which then says no more for a while */
    uint64_t fouls_quiet_until_ms;
    uint64_t rate_window_ms;
    int rate_window_packets, rate_window_commands;
    uint64_t chat_debt_ms; /* when the cost of all chat so far will have been paid off */

    struct open_menu *menu;
    int32_t window; /* of the latest menu */

    int32_t teleport_id;
    bool teleport_pending;

    const char *close_reason; /* a message's key; NULL until the server closes the session */
    wire_profile profile;     /* from SESSION_LOGIN_ACK */
    char close_detail[MAX_CLOSE_DETAIL_BYTES + 1];
} session;

/* A thousand sessions do not fit in a cache, so a walk over them fetches so many ahead. */
enum { SESSIONS_AHEAD = 4 };

static inline void session_prefetch(const session *client)
{
    prefetch_bytes(client, offsetof(session, profile.textures));
}

/* NULL when out of memory. */
session *session_create(uint64_t now_ms);
void session_free(session *client);

void session_set_address(session *client, net_address address);

/* From here on, in both directions. */
bool session_encrypt(session *client, const uint8_t secret[SHARED_SECRET_BYTES]);

/* What is ready for the socket, and how much of that it took. */
const byte_buffer *session_outgoing(session *client);
void session_note_sent(session *client, size_t length);

/* Counts some commands against the limit, and closes a session that passes it. */
bool session_afford_commands(session *client, int count);

/* Counts work that is done already, so only a later command can close the session for it. */
void session_charge_commands(session *client, int count);

bool session_is_open(const session *client);

/* Has a name and has not been closed, so holds one of the server's places. */
bool session_is_logged_in(const session *client);

/* Takes the next packet from `in`. False when no whole packet is left, or when the session is
 * closed, as it will be if the packet was at fault. */
bool session_read(session *client, wire_reader *in, byte_buffer *scratch, client_packet *packet);

/* Sends the message `reason`, a key that must outlive the session, where the protocol allows. */
void session_close(session *client, const char *reason);

/* Likewise, with an owner's own words, which may be NULL, for %reason%. */
void session_close_for(session *client, const char *reason, const char *detail);
wire_text session_close_text(const session *client);

/* Closes a session that has more than `max_bytes` waiting to be sent. */
void session_limit_backlog(session *client, size_t max_bytes);

/* Sends keep-alives and enforces the timeouts, as of client->now_ms. */
void session_keep_time(session *client);
void session_answer_keep_alive(session *client, uint64_t token);

/* Moves the player. Until the client confirms it, its reports are about the old place. */
void session_teleport(session *client, wire_place where, teleport_kind kind);
