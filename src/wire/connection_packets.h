/* The packets that open, keep and close a connection: status, login and configuration. */
#pragma once

#include "wire/cipher.h"
#include "wire/frame.h"
#include "wire/profile.h"
#include "wire/text.h"

typedef struct wire_status {
    const char *motd;
    int players;
    int max_players;
} wire_status;

void send_status(packet_stream *stream, wire_status status);

/* In the status and play states. */
void send_pong(packet_stream *stream, protocol_state state, uint64_t token);

void send_encryption_request(packet_stream *stream, const login_key *key,
                             const uint8_t token[VERIFY_TOKEN_BYTES]);

/* Tells the client the threshold, and applies it to the stream from the next packet. */
void send_compression(packet_stream *stream, int threshold);
void send_login_success(packet_stream *stream, const wire_profile *profile);

/* The brand, the feature flags and the known packs, which the client must answer. */
void send_configuration_start(packet_stream *stream, const char *brand);

/* Every registry with its entries' data, the tags, and the end of configuration. Inflates and
 * deflates 100 kB, so build it once and share it. */
void send_configuration_finish(packet_stream *stream);

/* Sends a client back to configuration, where it forgets its world. */
void send_play_end(packet_stream *stream);

/* In the configuration and play states. */
void send_keep_alive(packet_stream *stream, protocol_state state, uint64_t token);

/* Sends nothing before the login state, where the protocol has no way to give a reason. */
void send_disconnect(packet_stream *stream, protocol_state state, const wire_text *reason);
