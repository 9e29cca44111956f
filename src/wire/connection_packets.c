#include "wire/connection_packets.h"

#include <jansson.h>
#include <stdlib.h>

#include "wire/generated/ids.h"
#include "wire/tables.h"
#include "wire/writer.h"

/* Sends a packet whose one field is `json`, and releases that. */
static void send_json(packet_stream *stream, int id, json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    if (!text) {
        stream->bytes.failed = true;
        return;
    }
    put_string(packet_begin(stream, id), text);
    packet_end(stream);
    free(text);
}

static void send_token(packet_stream *stream, int id, uint64_t token)
{
    put_u64(packet_begin(stream, id), token);
    packet_end(stream);
}

void send_status(packet_stream *stream, wire_status status)
{
    json_t *version = json_pack("{ss si}", "name", MINECRAFT_VERSION, "protocol", PROTOCOL_VERSION);
    json_t *players = json_pack("{si si}", "max", status.max_players, "online", status.players);
    send_json(stream, STATUS_OUT_SERVER_INFO,
              json_pack("{so so s{ss}}", "version", version, "players", players, "description",
                        "text", status.motd));
}

void send_pong(packet_stream *stream, protocol_state state, uint64_t token)
{
    send_token(stream, state == PROTOCOL_PLAY ? PLAY_OUT_PING_RESPONSE : STATUS_OUT_PING, token);
}

void send_encryption_request(packet_stream *stream, const login_key *key,
                             const uint8_t token[VERIFY_TOKEN_BYTES])
{
    byte_buffer *out = packet_begin(stream, LOGIN_OUT_ENCRYPTION_BEGIN);
    put_string(out, ""); /* the server's id */
    put_varint(out, (int32_t)key->public_length);
    put_bytes(out, key->public_der, key->public_length);
    put_varint(out, VERIFY_TOKEN_BYTES);
    put_bytes(out, token, VERIFY_TOKEN_BYTES);
    put_bool(out, true); /* the client is to tell the session service */
    packet_end(stream);
}

void send_compression(packet_stream *stream, int threshold)
{
    put_varint(packet_begin(stream, LOGIN_OUT_COMPRESS), threshold);
    packet_end(stream);
    stream->compression_threshold = threshold;
}

void send_login_success(packet_stream *stream, const wire_profile *profile)
{
    byte_buffer *out = packet_begin(stream, LOGIN_OUT_SUCCESS);
    put_uuid(out, profile->uuid);
    put_string(out, profile->name);
    put_profile_properties(out, profile);
    packet_end(stream);
}

void send_configuration_start(packet_stream *stream, const char *brand)
{
    byte_buffer *out = packet_begin(stream, CONFIGURATION_OUT_CUSTOM_PAYLOAD);
    put_string(out, "minecraft:brand");
    put_string(out, brand);
    packet_end(stream);

    out = packet_begin(stream, CONFIGURATION_OUT_FEATURE_FLAGS);
    put_varint(out, 1);
    put_string(out, "minecraft:vanilla");
    packet_end(stream);

    out = packet_begin(stream, CONFIGURATION_OUT_SELECT_KNOWN_PACKS);
    put_varint(out, 1);
    put_string(out, "minecraft");
    put_string(out, "core");
    put_string(out, MINECRAFT_VERSION);
    packet_end(stream);
}

static void send_stored_packets(packet_stream *stream, wire_reader stored)
{
    while (stored.left > 0) {
        size_t length = take_u32(&stored);
        wire_reader packet = {.at = take_bytes(&stored, length), .left = length};
        byte_buffer *out = packet_begin(stream, take_varint(&packet));
        put_bytes(out, packet.at, packet.left);
        packet_end(stream);
    }
}

void send_configuration_finish(packet_stream *stream)
{
    send_stored_packets(stream,
                        (wire_reader){.at = registry_packets, .left = registry_packets_length});
    packet_begin(stream, CONFIGURATION_OUT_FINISH_CONFIGURATION);
    packet_end(stream);
}

void send_play_end(packet_stream *stream)
{
    packet_begin(stream, PLAY_OUT_START_CONFIGURATION);
    packet_end(stream);
}

void send_keep_alive(packet_stream *stream, protocol_state state, uint64_t token)
{
    int id = state == PROTOCOL_PLAY ? PLAY_OUT_KEEP_ALIVE : CONFIGURATION_OUT_KEEP_ALIVE;
    send_token(stream, id, token);
}

void send_disconnect(packet_stream *stream, protocol_state state, const wire_text *reason)
{
    if (state == PROTOCOL_LOGIN) {
        send_json(stream, LOGIN_OUT_DISCONNECT, json_pack("{ss}", "text", reason->words));
    } else if (state == PROTOCOL_CONFIGURATION || state == PROTOCOL_PLAY) {
        int id = state == PROTOCOL_PLAY ? PLAY_OUT_KICK_DISCONNECT : CONFIGURATION_OUT_DISCONNECT;
        put_text(packet_begin(stream, id), reason);
        packet_end(stream);
    }
}
