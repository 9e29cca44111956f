/* Play packets about mobs, beyond what entity_packets.h does for any living thing. */
#pragma once

#include "wire/entity_packets.h"

/* What a kind of mob cannot be is left out, except that a baby of such a kind is drawn small. */
typedef struct wire_mob {
    entity_type_id type;
    bool baby;
    int size;     /* of a slime, magma cube or phantom; 0 for the smallest */
    double scale; /* 0 for 1 */
} wire_mob;

/* Whether `type`, which may be NO_SUCH_ID, is one that these packets suit. */
bool is_mob_type(int type);

/* Spawns it, under numbered_uuid(entity). */
void send_mob(packet_stream *stream, int32_t entity, wire_mob mob, wire_place place);

/* A swing of the arm, or whatever else the kind does to strike. */
void send_mob_strike(packet_stream *stream, int32_t entity, entity_type_id type);

/* A zombie raises its arms, and a skeleton its bow. A creeper swells, up to bursting. */
void send_mob_aggression(packet_stream *stream, int32_t entity, entity_type_id type,
                         bool aggressive);
