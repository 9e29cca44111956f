/* The input is read in each state of the protocol: as one packet, and as frames with and without
 * compression. */
#include <math.h>

#include "fuzz/fuzz.h"
#include "server/session_check.h"
#include "wire/client_packet.h"
#include "wire/forwarding.h"
#include "wire/frame.h"

static void check_move(const client_move *move)
{
    FUZZ_REQUIRE(fabs(move->place.at.x) + fabs(move->place.at.y) + fabs(move->place.at.z) <= 9e7);
    FUZZ_REQUIRE(fabsf(move->place.yaw) <= 180 && fabsf(move->place.pitch) <= 90);
}

static void decode_in_each_state(wire_reader body)
{
    for (protocol_state state = PROTOCOL_HANDSHAKING; state <= PROTOCOL_PLAY; state++) {
        client_packet packet;
        if (!decode_client_packet(state, body, &packet))
            continue;
        if (packet.type == CLIENT_MOVE)
            check_move(&packet.move);
        else if (packet.type == CLIENT_SELECT_SLOT)
            FUZZ_REQUIRE(packet.hotbar_slot >= 0 && packet.hotbar_slot <= 8);
        else if (packet.type == CLIENT_PLUGIN_ANSWER)
            read_forwarded_fields(packet.answer, &(forwarded_player){0});
    }
}

void fuzz_packets(fuzz_input input)
{
    enum { MOST_BYTES = 4096 };
    wire_reader whole = {.at = input.bytes, .left = input.length};
    decode_in_each_state(whole);
    session_reply_read((const char *)input.bytes, input.length, &(wire_profile){0});

    byte_buffer scratch = {0};
    for (int threshold = NO_COMPRESSION; threshold <= 0; threshold++) {
        frame_format format = {threshold, MOST_BYTES, MOST_BYTES};
        wire_reader in = whole;
        for (wire_reader body; take_frame(&in, format, &scratch, &body) == FRAME_READY;) {
            FUZZ_REQUIRE(body.left <= MOST_BYTES);
            decode_in_each_state(body);
        }
    }
    bytes_free(&scratch);
}
