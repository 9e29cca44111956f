/* Play packets about the world: entering it, its blocks, and what is heard and seen in it. */
#pragma once

#include "wire/frame.h"
#include "wire/generated/ids.h"

typedef struct wire_join {
    int32_t entity; /* the player's own */
    int max_players;
    int view_distance;
} wire_join;

/* Both put the player in a flat overworld, in survival mode, behind the loading screen. */
void send_join(packet_stream *stream, wire_join join);
void send_respawn(packet_stream *stream);

/* Normal difficulty, an everlasting noon, and where compasses point. */
void send_world_settings(packet_stream *stream, wire_cell spawn);

/* Lets the loading screen lift once the player's chunk arrives. Due after a join or a respawn. */
void send_chunks_coming(packet_stream *stream);

void send_block(packet_stream *stream, wire_cell cell, uint16_t state);

/* Makes the client drop the block changes that it predicted, up to and including `sequence`. */
void send_block_ack(packet_stream *stream, int32_t sequence);

typedef struct wire_sound {
    sound_id id;
    fray_vec3 at;
    float volume;
    float pitch;
    uint64_t seed; /* picks among the sound's recordings */
} wire_sound;

/* In the category of sounds that players make. */
void send_sound(packet_stream *stream, wire_sound sound);

typedef struct wire_particles {
    particle_id id;
    fray_vec3 at;
    fray_vec3 spread;
    float speed;
    int count; /* 0 makes one, with `spread` as its direction */
} wire_particles;

void send_particles(packet_stream *stream, wire_particles particles);
