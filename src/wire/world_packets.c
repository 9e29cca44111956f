#include "wire/world_packets.h"

#include <math.h>

#include "wire/writer.h"

#define WORLD_NAME "minecraft:overworld"

enum {
    SURVIVAL_MODE = 0,
    NO_GAME_MODE = 0xFF,
    NORMAL_DIFFICULTY = 2,
    SEA_LEVEL = -63, /* that of the game's own flat worlds */
    NOON = 6000,
    GAME_EVENT_CHUNKS_COMING = 13,
    PLAYER_SOUNDS = 7,
};

static void put_world(byte_buffer *out)
{
    put_varint(out, DIMENSION_TYPE_OVERWORLD);
    put_string(out, WORLD_NAME);
    put_u64(out, 0); /* hashed seed */
    put_u8(out, SURVIVAL_MODE);
    put_u8(out, NO_GAME_MODE); /* the previous mode */
    put_bool(out, false);      /* a debug world */
    put_bool(out, true);       /* flat, which lowers the dark horizon to the world's floor */
    put_bool(out, false);      /* has a place of last death */
    put_varint(out, 0);        /* portal cooldown */
    put_varint(out, SEA_LEVEL);
}

void send_join(packet_stream *stream, wire_join join)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_LOGIN);
    put_u32(out, join.entity);
    put_bool(out, false); /* hardcore */
    put_varint(out, 1);
    put_string(out, WORLD_NAME);
    put_varint(out, join.max_players);
    put_varint(out, join.view_distance);
    put_varint(out, join.view_distance); /* simulation distance */
    put_bool(out, false);                /* reduced debug screen */
    put_bool(out, true);                 /* shows the death screen */
    put_bool(out, false);                /* limited crafting */
    put_world(out);
    put_bool(out, true); /* enforces secure chat; the client shows a warning otherwise */
    packet_end(stream);
}

void send_respawn(packet_stream *stream)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_RESPAWN);
    put_world(out);
    put_u8(out, 0); /* keeps neither attributes nor metadata */
    packet_end(stream);
}

void send_world_settings(packet_stream *stream, wire_cell spawn)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_DIFFICULTY);
    put_varint(out, NORMAL_DIFFICULTY);
    put_bool(out, true); /* locked */
    packet_end(stream);

    out = packet_begin(stream, PLAY_OUT_UPDATE_TIME);
    put_u64(out, 0); /* the world's age */
    put_u64(out, NOON);
    put_bool(out, false); /* the sun moves */
    packet_end(stream);

    out = packet_begin(stream, PLAY_OUT_SPAWN_POSITION);
    put_string(out, WORLD_NAME);
    put_cell(out, spawn);
    put_f32(out, 0); /* yaw */
    put_f32(out, 0); /* pitch */
    packet_end(stream);
}

void send_chunks_coming(packet_stream *stream)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_GAME_STATE_CHANGE);
    put_u8(out, GAME_EVENT_CHUNKS_COMING);
    put_f32(out, 0);
    packet_end(stream);
}

void send_block(packet_stream *stream, wire_cell cell, uint16_t state)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_BLOCK_CHANGE);
    put_cell(out, cell);
    put_varint(out, state);
    packet_end(stream);
}

void send_block_ack(packet_stream *stream, int32_t sequence)
{
    put_varint(packet_begin(stream, PLAY_OUT_ACKNOWLEDGE_PLAYER_DIGGING), sequence);
    packet_end(stream);
}

static void put_eighths(byte_buffer *out, double blocks)
{
    put_u32(out, (uint32_t)llround(blocks * 8));
}

void send_sound(packet_stream *stream, wire_sound sound)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_SOUND_EFFECT);
    put_varint(out, sound.id);
    put_varint(out, PLAYER_SOUNDS);
    put_eighths(out, sound.at.x);
    put_eighths(out, sound.at.y);
    put_eighths(out, sound.at.z);
    put_f32(out, sound.volume);
    put_f32(out, sound.pitch);
    put_u64(out, sound.seed);
    packet_end(stream);
}

void send_particles(packet_stream *stream, wire_particles particles)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_WORLD_PARTICLES);
    put_bool(out, false); /* overrides the client's limit on particles */
    put_bool(out, false); /* shows from afar */
    put_vec3(out, particles.at);
    put_f32(out, (float)particles.spread.x);
    put_f32(out, (float)particles.spread.y);
    put_f32(out, (float)particles.spread.z);
    put_f32(out, particles.speed);
    put_u32(out, particles.count);
    put_varint(out, particles.id);
    packet_end(stream);
}
