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

/* There are two such worlds, and the others put the player in the first. A client drops its chunks
 * and entities only as it goes from one to the other. */
void send_respawn_in(packet_stream *stream, bool second_world);

/* Normal difficulty, an everlasting noon, and where compasses point. */
void send_world_settings(packet_stream *stream, wire_cell spawn);

/* Ticks since dawn, of the 24,000 in a day. */
enum { TIME_NOON = 6000 };
void send_time_of_day(packet_stream *stream, int64_t ticks, bool sun_moves);

/* Lets the loading screen lift once the player's chunk arrives. Due after a join or a respawn. */
void send_chunks_coming(packet_stream *stream);

void send_block(packet_stream *stream, wire_cell cell, uint16_t state);

typedef struct wire_block {
    wire_cell cell;
    uint16_t state;
} wire_block;

/* One packet for each section of 16 x 16 x 16 that they are in. Changes to one cell keep their
 * order. It overwrites `blocks`. */
void send_blocks(packet_stream *stream, wire_block *blocks, int count);

/* `stage` runs from 0 to 9, and any other clears the cracks that `digger` has made. */
void send_cracks(packet_stream *stream, int32_t digger, wire_cell cell, int stage);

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
    int count;      /* 0 makes one, with `spread` as its direction */
    uint32_t color; /* of dust, entity_effect, flash and tinted_leaves: 0xRRGGBB */
    float size;     /* of dust, up to 4; 0 for 1 */
    uint16_t state; /* of those that are bits of a block */
} wire_particles;

/* Not for the few whose detail is DETAIL_UNSUPPORTED. */
void send_particles(packet_stream *stream, wire_particles particles);

/* Particles with their sound. Each says what its `detail` is. */
typedef enum wire_world_event {
    WORLD_LAVA_HISSES = 1501,
    WORLD_BLOCK_BREAKS = 2001,          /* the state that it had */
    WORLD_POTION_BREAKS = 2002,         /* its colour */
    WORLD_INSTANT_POTION_BREAKS = 2007, /* its colour */
    WORLD_SMASH_RAISES_DUST = 2013,     /* how many particles */
} wire_world_event;

void send_world_event(packet_stream *stream, wire_world_event event, wire_cell cell,
                      int32_t detail);

typedef struct wire_explosion {
    fray_vec3 at;
    float radius;
    particle_id particle;
    sound_id sound;
    int debris;     /* how many blocks' worth of smoke it throws out */
    fray_vec3 push; /* added to the player's velocity */
} wire_explosion;

/* It changes no blocks. */
void send_explosion(packet_stream *stream, wire_explosion explosion);

/* The note that tells an archer of a hit. */
void send_arrow_ding(packet_stream *stream);
