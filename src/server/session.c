#include "server/session.h"

#include <stdio.h>
#include <stdlib.h>

#include "wire/connection_packets.h"
#include "wire/generated/ids.h"
#include "wire/player_packets.h"

enum { MS_PER_SECOND = 1000 };

/* The two directions differ while the server waits to hear that the client has changed state. */
static const struct {
    protocol_state reads, writes;
} protocol_of[] = {
    [SESSION_HANDSHAKE] = {PROTOCOL_HANDSHAKING, PROTOCOL_HANDSHAKING},
    [SESSION_STATUS_REQUEST] = {PROTOCOL_STATUS, PROTOCOL_STATUS},
    [SESSION_STATUS_PING] = {PROTOCOL_STATUS, PROTOCOL_STATUS},
    [SESSION_LOGIN_START] = {PROTOCOL_LOGIN, PROTOCOL_LOGIN},
    [SESSION_FORWARDING] = {PROTOCOL_LOGIN, PROTOCOL_LOGIN},
    [SESSION_SECRET] = {PROTOCOL_LOGIN, PROTOCOL_LOGIN},
    [SESSION_VERDICT] = {PROTOCOL_LOGIN, PROTOCOL_LOGIN},
    [SESSION_LOGIN_ACK] = {PROTOCOL_LOGIN, PROTOCOL_CONFIGURATION},
    [SESSION_PLAY_END] = {PROTOCOL_PLAY, PROTOCOL_CONFIGURATION},
    [SESSION_KNOWN_PACKS] = {PROTOCOL_CONFIGURATION, PROTOCOL_CONFIGURATION},
    [SESSION_CONFIGURATION_ACK] = {PROTOCOL_CONFIGURATION, PROTOCOL_PLAY},
    [SESSION_PROFILE] = {PROTOCOL_PLAY, PROTOCOL_PLAY},
    [SESSION_PLAY] = {PROTOCOL_PLAY, PROTOCOL_PLAY},
};

session *session_create(uint64_t now_ms)
{
    session *client = malloc(sizeof *client);
    if (!client)
        return NULL;
    *client = (session){
        .out.compression_threshold = NO_COMPRESSION,
        .skin.layers = ALL_SKIN_LAYERS,
        .now_ms = now_ms,
        .opened_ms = now_ms,
        .heard_ms = now_ms,
        .keep_alive_ms = now_ms,
    };
    return client;
}

void session_free(session *client)
{
    bytes_free(&client->out.bytes);
    bytes_free(&client->unread);
    cipher_free(&client->cipher);
    json_decref(client->documents);
    free(client);
}

void session_set_address(session *client, net_address address)
{
    client->address = address;
    client->is_loopback = address_is_loopback(address);
}

bool session_encrypt(session *client, const uint8_t secret[SHARED_SECRET_BYTES])
{
    client->sealed_bytes = client->out.bytes.length;
    if (cipher_start(&client->cipher, secret))
        return true;
    cipher_free(&client->cipher);
    return false;
}

const byte_buffer *session_outgoing(session *client)
{
    cipher_apply(client->cipher.sealing, &client->out.bytes, client->sealed_bytes);
    client->sealed_bytes = client->out.bytes.length;
    return &client->out.bytes;
}

void session_note_sent(session *client, size_t length)
{
    /* It may have been closed, and its backlog thrown away, while these were on their way. */
    if (client->phase == SESSION_CLOSED)
        return;
    bytes_drop(&client->out.bytes, length);
    client->sealed_bytes -= length;
}

void session_charge_commands(session *client, int count)
{
    client->rate_window_commands += count;
}

bool session_afford_commands(session *client, int count)
{
    if (client->rate_window_commands >= client->settings->limits.commands_per_second)
        session_close(client, "kick.too-many-commands");
    session_charge_commands(client, count);
    return session_is_open(client);
}

bool session_is_open(const session *client)
{
    return client->phase < SESSION_CLOSING;
}

bool session_is_logged_in(const session *client)
{
    return client->phase >= SESSION_LOGIN_ACK && session_is_open(client);
}

wire_text session_close_text(const session *client)
{
    return message_text(client->words, client->close_reason,
                        BLANKS(blank_words("version", MINECRAFT_VERSION),
                               blank_words("reason", client->close_detail)));
}

void session_close(session *client, const char *reason)
{
    session_close_for(client, reason, NULL);
}

void session_close_for(session *client, const char *reason, const char *detail)
{
    if (!session_is_open(client))
        return;
    snprintf(client->close_detail, sizeof client->close_detail, "%s", detail ? detail : "");
    client->close_reason = reason;
    wire_text words = session_close_text(client);
    send_disconnect(&client->out, protocol_of[client->phase].writes, &words);
    client->out.has_ended = true;
    client->phase = SESSION_CLOSING;
    client->closed_ms = client->now_ms;
}

static bool within_packet_rate(session *client, size_t bytes)
{
    if (client->now_ms - client->rate_window_ms >= MS_PER_SECOND) {
        client->rate_window_ms = client->now_ms;
        client->rate_window_packets = client->rate_window_commands = 0;
    }
    client->rate_window_packets += 1 + (int)(bytes / BYTES_PER_EXTRA_PACKET);
    return client->rate_window_packets <= client->settings->limits.packets_per_second;
}

bool session_read(session *client, wire_reader *in, byte_buffer *scratch, client_packet *packet)
{
    if (!session_is_open(client))
        return false;
    protocol_state state = protocol_of[client->phase].reads;
    const server_limits *limits = &client->settings->limits;
    frame_format format = {client->out.compression_threshold, limits->packet_bytes,
                           limits->inflated_packet_bytes};
    /* What a proxy forwards has a skin in it. */
    if (state <= PROTOCOL_LOGIN && client->phase != SESSION_FORWARDING)
        format.max_bytes = format.max_inflated_bytes = MAX_LOGIN_PACKET_BYTES;
    wire_reader body;
    size_t bytes_before = in->left;
    frame_status status = take_frame(in, format, scratch, &body);
    if (status == FRAME_INCOMPLETE)
        return false;

    size_t sent_bytes = bytes_before - in->left;
    if (status == FRAME_OVERSIZED)
        session_close(client, "kick.too-large");
    else if (status == FRAME_MALFORMED || !decode_client_packet(state, body, packet))
        session_close(client, "kick.malformed");
    else if (!within_packet_rate(client, body.left > sent_bytes ? body.left : sent_bytes))
        session_close(client, "kick.too-many-packets");
    client->heard_ms = client->now_ms;
    return session_is_open(client);
}

void session_limit_backlog(session *client, size_t max_bytes)
{
    bool out_of_memory = client->out.bytes.failed || client->unread.failed;
    if (client->out.bytes.length <= max_bytes && !out_of_memory)
        return;
    /* No goodbye: it would wait behind all that the client is not reading. */
    bytes_free(&client->out.bytes);
    client->out.has_ended = true;
    client->sealed_bytes = 0;
    client->phase = SESSION_CLOSED;
    client->close_reason = out_of_memory ? "kick.out-of-memory" : "kick.not-reading";
}

static bool seconds_have_passed(const session *client, int seconds, uint64_t since_ms)
{
    return client->now_ms - since_ms >= (uint64_t)seconds * MS_PER_SECOND;
}

static void keep_alive(session *client, const server_settings *settings)
{
    if (client->keep_alive_pending) {
        if (seconds_have_passed(client, settings->idle_timeout_seconds, client->keep_alive_ms))
            session_close(client, "kick.timed-out");
    } else if (seconds_have_passed(client, settings->keep_alive_seconds, client->keep_alive_ms)) {
        client->keep_alive_ms = client->now_ms;
        client->keep_alive_pending = true;
        send_keep_alive(&client->out, protocol_of[client->phase].writes, client->keep_alive_ms);
    }
}

void session_keep_time(session *client)
{
    const server_settings *settings = client->settings;
    if (!session_is_open(client)) {
        if (client->now_ms - client->closed_ms >= CLOSING_MS)
            client->phase = SESSION_CLOSED;
        return;
    }
    bool playing = client->phase == SESSION_PLAY;
    if (!playing && seconds_have_passed(client, settings->login_timeout_seconds, client->opened_ms))
        session_close(client, "kick.slow-login");
    else if (playing &&
             seconds_have_passed(client, settings->idle_timeout_seconds, client->heard_ms))
        session_close(client, "kick.timed-out");
    else if (playing || client->phase == SESSION_KNOWN_PACKS)
        keep_alive(client, settings);
}

void session_answer_keep_alive(session *client, uint64_t token)
{
    if (client->keep_alive_pending && token == client->keep_alive_ms)
        client->keep_alive_pending = false;
    else
        session_close(client, "kick.false-keep-alive");
}

void session_teleport(session *client, wire_place where, teleport_kind kind)
{
    client->teleport_id = client->teleport_id % INT32_MAX + 1;
    client->teleport_pending = true;
    send_teleport(&client->out, client->teleport_id, where, kind);
}
