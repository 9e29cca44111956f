/* What a puppet makes of the server's packets. */
#include <string.h>

#include "core/random.h"
#include "simulator/puppet.h"
#include "wire/generated/ids.h"
#include "wire/writer.h"

enum { LARGEST_PACKET_BYTES = (1 << 21) - 1, DELTAS_PER_BLOCK = 4096 };

static void require(puppet *p, bool holds, const char *fault)
{
    if (!holds && !p->fault)
        p->fault = fault;
}

static puppet_sighting *sighting_of(puppet *p, int32_t id)
{
    for (int i = 0; i < p->sighting_count; i++)
        if (p->sightings[i].id == id)
            return &p->sightings[i];
    return NULL;
}

static void see_spawn(puppet *p, wire_reader *in)
{
    puppet_sighting seen = {.id = take_varint(in)};
    take_bytes(in, sizeof(wire_uuid));
    take_varint(in); /* its type */
    seen.at = take_vec3(in);
    require(p, !sighting_of(p, seen.id), "an entity was spawned twice");
    require(p, p->sighting_count < MAX_PUPPET_SIGHTINGS, "entities are piling up");
    if (!p->fault)
        p->sightings[p->sighting_count++] = seen;
}

static void see_removals(puppet *p, wire_reader *in)
{
    for (int count = take_up_to(in, UINT16_MAX); count > 0; count--) {
        puppet_sighting *gone = sighting_of(p, take_varint(in));
        if (gone)
            *gone = p->sightings[--p->sighting_count];
    }
}

static void see_move(puppet *p, int id, wire_reader *in)
{
    puppet_sighting *seen = sighting_of(p, take_varint(in));
    require(p, seen, "an entity moved that is not there");
    if (!seen)
        return;
    if (id == PLAY_OUT_ENTITY_HEAD_ROTATION) {
        seen->has_head = true;
    } else if (id == PLAY_OUT_SYNC_ENTITY_POSITION || id == PLAY_OUT_ENTITY_TELEPORT) {
        seen->at = take_vec3(in);
    } else {
        seen->at.x += (double)(int16_t)take_u16(in) / DELTAS_PER_BLOCK;
        seen->at.y += (double)(int16_t)take_u16(in) / DELTAS_PER_BLOCK;
        seen->at.z += (double)(int16_t)take_u16(in) / DELTAS_PER_BLOCK;
    }
}

static void follow_teleport(puppet *p, wire_reader *in)
{
    put_varint(puppet_begin(p, PLAY_IN_TELEPORT_CONFIRM), take_varint(in));
    puppet_send(p);
    p->place.at = take_vec3(in);
    if (!p->is_placed)
        puppet_send_empty(p, PLAY_IN_PLAYER_LOADED);
    p->is_placed = true;
}

static void note_offers(puppet *p, wire_reader *in)
{
    for (int i = 0; i < 3; i++)
        take_varint(in); /* the question, and the part of it that they replace */
    bytes_drop(&p->offers, p->offers.length);
    p->offer_count = take_up_to(in, UINT16_MAX);
    for (int i = 0; i < p->offer_count; i++) {
        wire_reader word = take_sized(in);
        put_bytes(&p->offers, word.at, word.left);
        put_u8(&p->offers, 0);
        reader_require(in, !take_bool(in)); /* a tooltip */
    }
}

/* A client keeps its entities through a respawn, unless that is into another world. */
static void enter_world(puppet *p, wire_reader *in)
{
    char world[sizeof p->world];
    take_varint(in); /* its kind */
    take_string(in, world, WORLD_NAME_CHARACTERS);
    if (strcmp(world, p->world) != 0)
        p->sighting_count = 0;
    memcpy(p->world, world, sizeof world);
    p->is_placed = false;
    p->window = 0;
    p->health = 1;
}

static void join_game(puppet *p, wire_reader *in)
{
    take_bytes(in, 5); /* its own number, and whether the game is hardcore */
    for (int worlds = take_up_to(in, UINT8_MAX); worlds > 0; worlds--)
        take_sized(in);
    for (int i = 0; i < 6; i++)
        take_varint(in); /* three limits and three flags */
    p->has_joined = true;
    p->level = p->offer_count = p->sighting_count = 0;
    enter_world(p, in);
}

static void echo(puppet *p, int id, wire_reader *in)
{
    put_u64(puppet_begin(p, id), take_u64(in));
    puppet_send(p);
}

static void hear_play(puppet *p, int id, wire_reader *in)
{
    require(p, p->has_joined != (id == PLAY_OUT_LOGIN) || id == PLAY_OUT_KICK_DISCONNECT,
            "play did not open with one login packet");
    switch (id) {
    case PLAY_OUT_LOGIN:
        join_game(p, in);
        break;
    case PLAY_OUT_RESPAWN:
        enter_world(p, in);
        break;
    case PLAY_OUT_START_CONFIGURATION:
        puppet_send_empty(p, PLAY_IN_CONFIGURATION_ACKNOWLEDGED);
        p->state = PROTOCOL_CONFIGURATION;
        p->has_joined = p->is_placed = false;
        break;
    case PLAY_OUT_KICK_DISCONNECT:
        p->was_dismissed = true;
        break;
    case PLAY_OUT_KEEP_ALIVE:
        echo(p, PLAY_IN_KEEP_ALIVE, in);
        break;
    case PLAY_OUT_POSITION:
        follow_teleport(p, in);
        break;
    case PLAY_OUT_UPDATE_HEALTH:
        p->health = take_f32(in);
        break;
    case PLAY_OUT_EXPERIENCE:
        p->progress = take_f32(in);
        p->level = take_varint(in);
        break;
    case PLAY_OUT_OPEN_WINDOW:
        p->window = take_varint(in);
        break;
    case PLAY_OUT_CLOSE_WINDOW:
        p->window = 0;
        break;
    case PLAY_OUT_TAB_COMPLETE:
        note_offers(p, in);
        break;
    case PLAY_OUT_SPAWN_ENTITY:
        see_spawn(p, in);
        break;
    case PLAY_OUT_ENTITY_DESTROY:
        see_removals(p, in);
        break;
    case PLAY_OUT_REL_ENTITY_MOVE:
    case PLAY_OUT_ENTITY_MOVE_LOOK:
    case PLAY_OUT_SYNC_ENTITY_POSITION:
    case PLAY_OUT_ENTITY_TELEPORT:
    case PLAY_OUT_ENTITY_HEAD_ROTATION:
        see_move(p, id, in);
        break;
    default:
        break;
    }
}

static void hear_login(puppet *p, int id, wire_reader *in)
{
    if (id == LOGIN_OUT_COMPRESS) {
        p->out.compression_threshold = take_varint(in);
    } else if (id == LOGIN_OUT_SUCCESS) {
        puppet_send_empty(p, LOGIN_IN_LOGIN_ACKNOWLEDGED);
        p->state = PROTOCOL_CONFIGURATION;
    }
    p->was_dismissed = id == LOGIN_OUT_DISCONNECT;
}

static void hear_configuration(puppet *p, int id, wire_reader *in)
{
    if (id == CONFIGURATION_OUT_SELECT_KNOWN_PACKS) {
        put_varint(puppet_begin(p, CONFIGURATION_IN_SELECT_KNOWN_PACKS), 0);
        puppet_send(p);
    } else if (id == CONFIGURATION_OUT_KEEP_ALIVE) {
        echo(p, CONFIGURATION_IN_KEEP_ALIVE, in);
    } else if (id == CONFIGURATION_OUT_FINISH_CONFIGURATION) {
        puppet_send_empty(p, CONFIGURATION_IN_FINISH_CONFIGURATION);
        p->state = PROTOCOL_PLAY;
    }
    p->was_dismissed = id == CONFIGURATION_OUT_DISCONNECT;
}

static void hear_packet(puppet *p, wire_reader packet)
{
    enum { DIGESTED_BYTES = 64 };
    require(p, !p->was_dismissed, "a packet came after the disconnect");
    int id = take_varint(&packet);
    if (p->state == PROTOCOL_PLAY && id != PLAY_OUT_SYSTEM_CHAT)
        for (size_t i = 0; i < packet.left && i < DIGESTED_BYTES; i++)
            p->digest = scramble(p->digest + packet.at[i]);

    if (p->state == PROTOCOL_LOGIN)
        hear_login(p, id, &packet);
    else if (p->state == PROTOCOL_CONFIGURATION)
        hear_configuration(p, id, &packet);
    else
        hear_play(p, id, &packet);
    require(p, !packet.failed, "a packet was short, or held a number that is not one");
}

static bool skip_bulky_frame(const puppet *p, wire_reader *in)
{
    enum { BULKY_BYTES = 2048 };
    wire_reader rest = *in;
    wire_reader frame = take_sized(&rest);
    bool skips = p->skims && p->out.compression_threshold != NO_COMPRESSION && !rest.failed &&
                 take_varint(&frame) > BULKY_BYTES;
    if (skips)
        *in = rest;
    return skips;
}

void puppet_hear(puppet *p, const uint8_t *bytes, size_t length)
{
    put_bytes(&p->unread, bytes, length);
    wire_reader in = {.at = p->unread.data, .left = p->unread.length};
    while (!p->fault) {
        if (skip_bulky_frame(p, &in))
            continue;
        frame_format format = {p->out.compression_threshold, LARGEST_PACKET_BYTES,
                               4 * LARGEST_PACKET_BYTES};
        wire_reader packet;
        frame_status status = take_frame(&in, format, &p->scratch, &packet);
        if (status == FRAME_INCOMPLETE)
            break;
        require(p, status == FRAME_READY, "a frame was malformed");
        if (status == FRAME_READY)
            hear_packet(p, packet);
    }
    bytes_drop(&p->unread, p->unread.length - in.left);
}
