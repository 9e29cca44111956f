/* A Minecraft client with no socket and no clock: bytes in, bytes out. It keeps just enough of the
 * world to act in it, and notes the first thing from the server that would break a real one. */
#pragma once

#include "wire/frame.h"

enum { PUPPET_TEXT_BYTES = 257, WORLD_NAME_CHARACTERS = 32, MAX_PUPPET_SIGHTINGS = 1024 };

typedef struct puppet_sighting {
    int32_t id;
    bool has_head; /* so it is a player or a mob */
    fray_vec3 at;
} puppet_sighting;

typedef struct puppet {
    packet_stream out; /* for the server. Drop what has been sent */
    byte_buffer unread, scratch;
    protocol_state state;
    const char *fault;
    bool was_dismissed;
    bool skims;      /* set it to pass over chunks and registries, which are costly to inflate */
    uint64_t digest; /* of all that it has heard but chat, which may name a file or a time */

    bool has_joined; /* the current game */
    char world[WORLD_NAME_CHARACTERS * BYTES_PER_CHARACTER + 1];
    bool is_placed;
    wire_place place;
    float health;
    int level;
    float progress;   /* to the next */
    int32_t window;   /* 0 unless a menu is open */
    int32_t sequence; /* of its latest predicted action */
    puppet_sighting sightings[MAX_PUPPET_SIGHTINGS];
    int sighting_count;

    byte_buffer offers; /* the latest completions, each with its terminator */
    int offer_count;    /* -1 while it waits for them */
} puppet;

/* It logs in offline, and answers what a client must answer, by itself. */
void puppet_start(puppet *p, const char *name);
void puppet_free(puppet *p);
void puppet_hear(puppet *p, const uint8_t *bytes, size_t length);

static inline bool puppet_can_act(const puppet *p)
{
    return p->is_placed && !p->was_dismissed;
}

/* The nearest player or mob, or NULL. */
const puppet_sighting *puppet_nearest(const puppet *p);

/* These are for one that can act. */

void puppet_command(puppet *p, const char *line);
void puppet_ask_completions(puppet *p, const char *line);
void puppet_attack(puppet *p, int32_t entity);

/* Faces the point, and takes up to one step towards it, on the level and through anything. */
void puppet_approach(puppet *p, fray_vec3 point, double stop_blocks);

/* Reports its place, or asks to respawn. */
void puppet_end_tick(puppet *p);

/* Write the fields to the buffer that the first returns. */
byte_buffer *puppet_begin(puppet *p, int id);
void puppet_send(puppet *p);
void puppet_send_empty(puppet *p, int id);
