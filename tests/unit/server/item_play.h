/* Shorthand for tests of items through the whole server. Their bytes and ids are as minecraft-data
 * gives them. The player is entity 1, and stands at (0.5, 0, -5.5) facing +z. The first bot is
 * entity 2, and the first projectile or crystal 127. */
#pragma once

#include <criterion/criterion.h>

#include "server/picture.h"

#define CARRYING(hand, list)                                                                       \
    "pvp: {modes: {sword: {house-rules: {no-regeneration: true}, kit: {hand: " hand                \
    ", offhand: air, armor: [], inventory: [" list "]}}}}"

enum { FIRST_THING = FIRST_THING_ENTITY + 1, DOWN = 90 };
#define FIRST_THING_HEX "8180808001"

static inline const fighter *player(const test_arena *a)
{
    return player_of(arena_bout(a));
}

static inline int times_heard(test_arena *a, sound_id sound)
{
    int times = 0;
    for (wire_reader in = client_packets(&a->client); in.left > 0;) {
        size_t length = take_u32(&in);
        wire_reader packet = {.at = take_bytes(&in, length), .left = length};
        times +=
            take_varint(&packet) == PLAY_OUT_SOUND_EFFECT && take_varint(&packet) == (int)sound;
    }
    return times;
}

static inline bool heard(test_arena *a, int id, const char *hex)
{
    return client_heard(&a->client, id, hex);
}

static inline void swing(test_arena *a)
{
    client_send_hex(&a->client, PLAY_IN_ARM_ANIMATION, "00");
}

static inline int spawned_type(test_arena *a)
{
    wire_reader in = client_latest(&a->client, PLAY_OUT_SPAWN_ENTITY);
    take_varint(&in);
    take_bytes(&in, sizeof(wire_uuid));
    return take_varint(&in);
}
