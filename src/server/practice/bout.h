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
    LAST_BOT_ENTITY = 126, /* the most that every packet can name in one byte */
    NO_SLOT = -1,
};

typedef enum round_phase {
    ROUND_WAITING, /* the player is alone */
    ROUND_FIGHTING,
    ROUND_OVER, /* and the player is alive */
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
    bool using_item; /* it has not let go since it last used one */
    bool digging;
    bool moved_this_tick;
    bool swing_is_spent; /* an attack or a click has arrived, and its swing has not */
    bool overflowed;     /* the engine had no room for one of this tick's commands */
} controls;

/* The player's slots as the client will have them once its clicks have taken effect. */
typedef struct shown_inventory {
    item_stack slots[SLOT_COUNT];
    uint64_t doubted; /* slots that it may have wrong */
    uint64_t dragged; /* slots that the drag in progress has passed over */
    int32_t revision;
    bool stale; /* it may have any slot wrong */
} shown_inventory;

/* What anyone can see of a fighter. */
typedef struct shown_looks {
    wire_stance stance;
    wire_hand_use hand_use;
    float absorption;
    unsigned swirls; /* effects, as bits */
} shown_looks;

typedef struct shown_player {
    shown_looks looks;
    float health;
    int food;
    float saturation;
    double attack_speed, armor, toughness, walking_speed, mining_bonus;
    dose effects[EFFECT_COUNT];
    bool doubts_hand_use; /* it has raised an item, which the engine may refuse */
} shown_player;

typedef struct shown_bot {
    shown_looks looks;
    wire_place where;
    posture pose;
    int use_ticks;
    float health;
    item_stack equipment[EQUIPMENT_SLOTS];
} shown_bot;

/* The projectiles and crystals that the client knows of, oldest first. */
typedef struct shown_things {
    int ids[MAX_ENTITIES];
    int count;
    int32_t earlier; /* in past rounds, so that a late attack cannot land on a new crystal */
} shown_things;

enum { MAX_DOUBTED_CELLS = MAX_LOANS };

/* What the client is owed after the next step. */
typedef struct block_doubts {
    cell cells[MAX_DOUBTED_CELLS];
    int count;
    int32_t sequence;
    bool owes_ack;
} block_doubts;

typedef struct bout {
    const practice *hall;
    const pvp_content *content;
    session *client;
    packet_stream *out;
    fray_match *match;
    random_stream random; /* for each round's seed, and for sounds */

    const bot_mode *mode; /* gives the techniques, the supplies and the house rules */
    const bot_mode *gear; /* the mode whose armour and hands both fighters have */
    bool gear_is_settled; /* by the first bot; until then it follows the mode */
    difficulty level;
    bool wants_bot;
    round_phase phase;
    int pause_ticks;   /* until the bot enters, or until the next round */
    int loading_ticks; /* how much longer to wait for the client to leave its loading screen */
    int wins, losses;
    int score_age_ticks; /* since the count of hits was last shown */
    int32_t bot_entity;  /* new for each bot, so that a late attack cannot land on the next one */

    controls said;
    shown_inventory inventory;
    shown_player shown;
    shown_bot bot_shown;
    double bot_stride_blocks; /* walked since its last footstep */
    shown_things things;
    block_doubts doubts;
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

static inline const body *body_in_seat(const bout *b, int seat)
{
    return &pvp_fighter(b->match, seat)->body;
}

static inline int32_t entity_in_seat(const bout *b, int seat)
{
    if (seat == FRAY_NOBODY)
        return NO_ENTITY;
    return seat == PLAYER_SEAT ? PLAYER_ENTITY : b->bot_entity;
}

static inline const terrain *terrain_of(const bout *b)
{
    return &pvp_surroundings(b->match)->view;
}

static inline uint64_t slot_bit(int slot)
{
    return UINT64_C(1) << slot;
}

/* Queues a command of the player's for the next tick. */
static inline void bout_submit(bout *b, command order)
{
    if (!pvp_submit(b->match, PLAYER_SEAT, &order))
        b->said.overflowed = true;
}
