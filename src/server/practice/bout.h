/* One player's arena: their match, and what their client has said and has been shown. */
#pragma once

#include "pvp/host.h"
#include "server/practice/practice.h"
#include "wire/entity_packets.h"

/* The player always joins a match first. */
enum {
    PLAYER_SEAT,
    BOT_SEAT,
};

enum {
    PLAYER_ENTITY = 1,
    NO_SLOT = -1,
};

typedef enum round_phase {
    ROUND_WAITING, /* the player is alone */
    ROUND_FIGHTING,
    ROUND_WON,
    ROUND_LOST, /* the death screen is up */
} round_phase;

/* The client's latest word on what it is doing. */
typedef struct controls {
    vec3 position;
    float yaw, pitch;
    int hotbar_slot;
    int moves_since_step;
    bool move_is_held_back;
    bool on_ground;
    bool against_wall;
    bool sneaking;
    bool sprinting;
    bool using_item;
    bool moved_this_tick;
    bool swing_is_spent; /* an attack has arrived, and the swing that goes with it has not */
    bool overflowed;     /* the engine had no room for one of this tick's commands */
} controls;

/* The player's slots as the client will have them once its clicks have taken effect. */
typedef struct shown_inventory {
    item_stack slots[SLOT_COUNT];
    int lifted; /* the slot whose stack is drawn on the cursor, or NO_SLOT */
    int32_t revision;
    bool stale; /* the client has predicted something, so only the whole window will do */
} shown_inventory;

typedef struct shown_player {
    float health;
    int food;
    float saturation;
    double attack_speed, armor, toughness;
    wire_hand_use hand_use;
} shown_player;

typedef struct shown_bot {
    wire_place where;
    float health;
    bool sneaking, sprinting;
    wire_hand_use hand_use;
    item_stack equipment[EQUIPMENT_SLOTS];
} shown_bot;

typedef struct bout {
    const practice *hall;
    const pvp_content *content;
    session *client;
    packet_stream *out;
    fray_match *match;
    random_stream random; /* for each round's seed, and for sounds */

    difficulty level;
    bool wants_bot;
    round_phase phase;
    int pause_ticks;   /* until the bot enters, or until the round after a win */
    int loading_ticks; /* how much longer to wait for the client to leave its loading screen */
    int wins, losses;
    int32_t bot_entity; /* new for each bot, so that a late attack cannot land on the next one */

    controls said;
    shown_inventory inventory;
    shown_player shown;
    shown_bot bot_shown;
} bout;

static inline const fighter *player_of(const bout *b)
{
    return pvp_fighter(b->match, PLAYER_SEAT);
}

/* NULL between rounds. */
static inline const fighter *bot_of(const bout *b)
{
    return pvp_fighter(b->match, BOT_SEAT);
}

/* Queues a command of the player's for the next tick. */
static inline void bout_submit(bout *b, command order)
{
    if (!pvp_submit(b->match, PLAYER_SEAT, &order))
        b->said.overflowed = true;
}
