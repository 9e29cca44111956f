#include "wire/world_packets.h"

#include <math.h>

#include "wire/tables.h"
#include "wire/writer.h"

#define WORLD_NAME "minecraft:overworld"
#define SECOND_WORLD_NAME "fray:elsewhere"

enum {
    SURVIVAL_MODE = 0,
    NO_GAME_MODE = 0xFF,
    NORMAL_DIFFICULTY = 2,
    SEA_LEVEL = -63, /* that of the game's own flat worlds */
    GAME_EVENT_ARROW_DING = 6,
    GAME_EVENT_CHUNKS_COMING = 13,
    PLAYER_SOUNDS = 7,
};

static void put_world(byte_buffer *out, const char *name)
{
    put_varint(out, DIMENSION_TYPE_OVERWORLD);
    put_string(out, name);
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
    put_varint(out, 2);
    put_string(out, WORLD_NAME);
    put_string(out, SECOND_WORLD_NAME);
    put_varint(out, join.max_players);
    put_varint(out, join.view_distance);
    put_varint(out, join.view_distance); /* simulation distance */
    put_bool(out, false);                /* reduced debug screen */
    put_bool(out, true);                 /* shows the death screen */
    put_bool(out, false);                /* limited crafting */
    put_world(out, WORLD_NAME);
    put_bool(out, true); /* enforces secure chat; the client shows a warning otherwise */
    packet_end(stream);
}

void send_respawn_in(packet_stream *stream, bool second_world)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_RESPAWN);
    put_world(out, second_world ? SECOND_WORLD_NAME : WORLD_NAME);
    put_u8(out, 0); /* keeps neither attributes nor metadata */
    packet_end(stream);
}

void send_respawn(packet_stream *stream)
{
    send_respawn_in(stream, false);
}

void send_time_of_day(packet_stream *stream, int64_t ticks, bool sun_moves)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_UPDATE_TIME);
    put_u64(out, 0); /* the world's age */
    put_u64(out, ticks);
    put_bool(out, sun_moves);
    packet_end(stream);
}

void send_world_settings(packet_stream *stream, wire_cell spawn)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_DIFFICULTY);
    put_varint(out, NORMAL_DIFFICULTY);
    put_bool(out, true); /* locked */
    packet_end(stream);

    send_time_of_day(stream, TIME_NOON, false);

    out = packet_begin(stream, PLAY_OUT_SPAWN_POSITION);
    put_string(out, WORLD_NAME);
    put_cell(out, spawn);
    put_f32(out, 0); /* yaw */
    put_f32(out, 0); /* pitch */
    packet_end(stream);
}

static void send_game_event(packet_stream *stream, uint8_t event)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_GAME_STATE_CHANGE);
    put_u8(out, event);
    put_f32(out, 0);
    packet_end(stream);
}

void send_chunks_coming(packet_stream *stream)
{
    send_game_event(stream, GAME_EVENT_CHUNKS_COMING);
}

void send_arrow_ding(packet_stream *stream)
{
    send_game_event(stream, GAME_EVENT_ARROW_DING);
}

void send_block(packet_stream *stream, wire_cell cell, uint16_t state)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_BLOCK_CHANGE);
    put_cell(out, cell);
    put_varint(out, state);
    packet_end(stream);
}

/* As the packet names it: 22 bits of x, 22 of z and 20 of y. */
static uint64_t section_of(wire_cell cell)
{
    return ((uint64_t)cell.x >> 4 & 0x3FFFFF) << 42 | ((uint64_t)cell.z >> 4 & 0x3FFFFF) << 20 |
           ((uint64_t)cell.y >> 4 & 0xFFFFF);
}

/* Sends those in the first block's section, moves the rest to the front, and counts the rest. */
static int send_first_section(packet_stream *stream, wire_block *blocks, int count)
{
    uint64_t section = section_of(blocks[0].cell);
    int inside = 0;
    for (int i = 0; i < count; i++)
        inside += section_of(blocks[i].cell) == section;
    byte_buffer *out = packet_begin(stream, PLAY_OUT_MULTI_BLOCK_CHANGE);
    put_u64(out, section);
    put_varint(out, inside);
    int left = 0;
    for (int i = 0; i < count; i++) {
        wire_cell at = blocks[i].cell;
        if (section_of(at) == section)
            put_varint(out,
                       blocks[i].state << 12 | (at.x & 15) << 8 | (at.z & 15) << 4 | (at.y & 15));
        else
            blocks[left++] = blocks[i];
    }
    packet_end(stream);
    return left;
}

void send_blocks(packet_stream *stream, wire_block *blocks, int count)
{
    while (count > 1)
        count = send_first_section(stream, blocks, count);
    if (count == 1)
        send_block(stream, blocks[0].cell, blocks[0].state);
}

void send_cracks(packet_stream *stream, int32_t digger, wire_cell cell, int stage)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_BLOCK_BREAK_ANIMATION);
    put_varint(out, digger);
    put_cell(out, cell);
    put_u8(out, (uint8_t)stage);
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

static void put_particle(byte_buffer *out, const wire_particles *particles)
{
    const uint32_t opaque = 0xFF000000;
    particle_detail detail = wire_particle_details[particles->id];
    put_varint(out, particles->id);
    if (detail == DETAIL_COLOR || detail == DETAIL_DUST)
        put_u32(out, opaque | particles->color);
    if (detail == DETAIL_DUST)
        put_f32(out, particles->size > 0 ? particles->size : 1);
    if (detail == DETAIL_STATE)
        put_varint(out, particles->state);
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
    put_particle(out, &particles);
    packet_end(stream);
}

void send_world_event(packet_stream *stream, wire_world_event event, wire_cell cell, int32_t detail)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_WORLD_EVENT);
    put_u32(out, event);
    put_cell(out, cell);
    put_u32(out, (uint32_t)detail);
    put_bool(out, false); /* is heard from any distance */
    packet_end(stream);
}

static void put_debris(byte_buffer *out, particle_id particle, float scale)
{
    put_varint(out, particle);
    put_f32(out, scale);
    put_f32(out, 1);    /* speed */
    put_varint(out, 1); /* its weight among the kinds */
}

void send_explosion(packet_stream *stream, wire_explosion explosion)
{
    fray_vec3 push = explosion.push;
    bool pushes = push.x != 0 || push.y != 0 || push.z != 0;
    byte_buffer *out = packet_begin(stream, PLAY_OUT_EXPLOSION);
    put_vec3(out, explosion.at);
    put_f32(out, explosion.radius);
    put_u32(out, (uint32_t)explosion.debris);
    put_bool(out, pushes);
    if (pushes)
        put_vec3(out, push);
    put_varint(out, explosion.particle);
    put_varint(out, explosion.sound);
    put_varint(out, explosion.debris > 0 ? 2 : 0);
    if (explosion.debris > 0) {
        put_debris(out, PARTICLE_POOF, 0.5F);
        put_debris(out, PARTICLE_SMOKE, 1);
    }
    packet_end(stream);
}
