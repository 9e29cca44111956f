/* What anyone can see of a fighter, its own player included. */
#pragma once

#include "realtime/fighter.h"
#include "wire/entity_packets.h"

typedef struct shown_looks {
    wire_stance stance;
    wire_hand_use hand_use;
    float absorption;
    unsigned swirls; /* effects, as bits */
} shown_looks;

shown_looks looks_of(const fighter *f, bool sneaking, bool sprinting);

/* Of the stance, only burning is compared: the rest is a client's own word. */
void looks_send_changes(packet_stream *out, int32_t number, shown_looks was, shown_looks now);
