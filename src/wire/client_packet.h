/* What a client says: packets decoded into checked values. */
#pragma once

#include "wire/reader.h"

typedef enum client_packet_type {
    CLIENT_IGNORED, /* allowed, but of no use to this server */
    CLIENT_HANDSHAKE,
    CLIENT_STATUS_REQUEST,
    CLIENT_PING,
    CLIENT_LOGIN_START,
    CLIENT_SECRET,
    CLIENT_PLUGIN_ANSWER,
    CLIENT_LOGIN_ACK,
    CLIENT_KNOWN_PACKS,
    CLIENT_CONFIGURATION_ACK,
    CLIENT_PLAY_END, /* it has gone back to configuration */
    CLIENT_SETTINGS,
    CLIENT_KEEP_ALIVE,
    CLIENT_CHAT,
    CLIENT_COMMAND,
    CLIENT_COMPLETE,
    CLIENT_TELEPORT_ACK,
    CLIENT_LOADED,
    CLIENT_RESPAWN,
    CLIENT_STATISTICS,
    CLIENT_TICK_END,
    CLIENT_MOVE,
    CLIENT_SNEAK,
    CLIENT_SPRINT,
    CLIENT_ATTACK,
    CLIENT_INTERACT, /* a right click on an entity, with the main hand */
    CLIENT_SWING,
    CLIENT_SELECT_SLOT,
    CLIENT_ACTION,
    CLIENT_USE_ON_BLOCK,
    CLIENT_USE,
    CLIENT_CLICK,
    CLIENT_CLOSE_WINDOW,
} client_packet_type;

typedef struct client_handshake {
    int32_t protocol_version;
    bool wants_status; /* and not to log in */
} client_handshake;

/* The position lies inside the game's world border, the yaw within 180 degrees of zero and the
 * pitch within 90. */
typedef struct client_move {
    wire_place place;
    bool has_position;
    bool has_look;
    bool against_wall;
} client_move;

typedef enum client_action_kind {
    ACTION_START_DIGGING,
    ACTION_CANCEL_DIGGING,
    ACTION_FINISH_DIGGING,
    ACTION_DROP_STACK,
    ACTION_DROP_ONE,
    ACTION_RELEASE_USE,
    ACTION_SWAP_HANDS,
    ACTION_STAB,
} client_action_kind;

/* A `sequence` numbers a change that the client has predicted, and shows until it is acked. */
typedef struct client_action {
    client_action_kind kind;
    wire_cell cell;
    int32_t sequence;
} client_action;

typedef struct client_use {
    bool offhand;
    wire_cell cell;   /* CLIENT_USE_ON_BLOCK: the block clicked */
    int face;         /* CLIENT_USE_ON_BLOCK: down, up, north, south, west or east, from 0 */
    float yaw, pitch; /* CLIENT_USE: as in a move, and newer than the latest one */
    int32_t sequence;
} client_use;

typedef enum click_mode {
    CLICK_PICK_UP,
    CLICK_QUICK_MOVE,
    CLICK_SWAP, /* `button` is a hotbar slot, or CLICK_OFFHAND_BUTTON */
    CLICK_CLONE,
    CLICK_THROW,
    CLICK_DRAG,
    CLICK_GATHER,
} click_mode;

enum { CLICK_OFFHAND_BUTTON = 40 };

typedef struct client_click {
    int32_t window;
    int slot; /* unchecked; negative outside the window */
    int button;
    click_mode mode;
} client_click;

/* Mojang's client completes fixed words by itself. Others ask. */
typedef struct client_question {
    int32_t id;
    char typed[CHAT_MAX_CHARACTERS * BYTES_PER_CHARACTER + 1];
} client_question;

/* Both are sealed with the server's public key. */
typedef struct client_secret {
    wire_reader secret, token;
} client_secret;

/* A wire_reader in it points into the bytes that it was decoded from. */
typedef struct client_packet {
    client_packet_type type;
    union {
        client_handshake handshake; /* HANDSHAKE */
        client_secret sealed;       /* SECRET */
        wire_reader answer;         /* PLUGIN_ANSWER: empty if the client knows no such plugin */
        uint64_t token;             /* PING, KEEP_ALIVE */
        int32_t teleport_id;        /* TELEPORT_ACK */
        client_move move;           /* MOVE */
        bool active;                /* SNEAK, SPRINT */
        int32_t target_entity;      /* ATTACK, INTERACT */
        bool offhand;               /* SWING */
        int hotbar_slot;            /* SELECT_SLOT: 0 to 8 */
        client_action action;       /* ACTION */
        client_use use;             /* USE_ON_BLOCK, USE */
        client_click click;         /* CLICK */
        int32_t window;             /* CLOSE_WINDOW */
        client_question question;   /* COMPLETE */
        struct {                    /* SETTINGS */
            wire_skin skin;
            int view_distance; /* in chunks; unchecked */
        };
        /* LOGIN_START (the name), CHAT, COMMAND (without its slash): valid UTF-8 */
        char text[CHAT_MAX_CHARACTERS * BYTES_PER_CHARACTER + 1];
    };
} client_packet;

/* Decodes one packet's id and fields. False if a byte is missing, spare or out of range. */
bool decode_client_packet(protocol_state state, wire_reader in, client_packet *packet);
