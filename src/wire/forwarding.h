/* Velocity's modern forwarding, version 1: the proxy says who a player is, and signs that. */
#pragma once

#include "wire/frame.h"
#include "wire/profile.h"

enum { MAX_ADDRESS_BYTES = 63 };

typedef struct forwarded_player {
    char address[MAX_ADDRESS_BYTES + 1]; /* unchecked */
    wire_profile profile;
} forwarded_player;

void send_forwarding_request(packet_stream *stream);

/* False unless the answer is whole, and was signed with `secret`. */
bool read_forwarded_player(wire_reader answer, const char *secret, forwarded_player *out);

/* What follows the signature. */
bool read_forwarded_fields(wire_reader in, forwarded_player *out);
