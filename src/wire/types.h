/* The values that packets carry in both directions. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "fray/fray.h"

/* The same packet id means something else in each of these. */
typedef enum protocol_state {
    PROTOCOL_HANDSHAKING,
    PROTOCOL_STATUS,
    PROTOCOL_LOGIN,
    PROTOCOL_CONFIGURATION,
    PROTOCOL_PLAY,
} protocol_state;

typedef struct wire_uuid {
    uint8_t bytes[16];
} wire_uuid;

typedef struct wire_cell {
    int32_t x, y, z;
} wire_cell;

/* Where an entity is and which way it faces. */
typedef struct wire_place {
    fray_vec3 at;     /* the feet */
    float yaw, pitch; /* degrees; yaw 0 faces +z */
    bool on_ground;
} wire_place;

/* What a player chooses about their own look. */
typedef struct wire_skin {
    uint8_t layers; /* a bit each: cape, jacket, sleeves, trouser legs, hat */
    bool left_handed;
} wire_skin;

enum {
    ALL_SKIN_LAYERS = 0x7F,
    PLAYER_NAME_MAX = 16,
    CHAT_MAX_CHARACTERS = 256,
    /* The protocol counts UTF-16 units, and one of those is at most three bytes of UTF-8. */
    BYTES_PER_CHARACTER = 3,
};

/* The window of the player's own inventory, and its slots. The first five are for crafting. */
enum {
    PLAYER_WINDOW = 0,
    WINDOW_HEAD = 5,
    WINDOW_CHEST,
    WINDOW_LEGS,
    WINDOW_FEET,
    WINDOW_BACKPACK = 9,
    WINDOW_HOTBAR = 36,
    WINDOW_OFFHAND = 45,
    WINDOW_SLOTS,
    WINDOW_HOTBAR_SLOTS = WINDOW_OFFHAND - WINDOW_HOTBAR,
};
