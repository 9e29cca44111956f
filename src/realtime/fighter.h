/* One fighter's state, which is flat, and what can be worked out from it. */
#pragma once

#include "content/scenario.h"
#include "core/state.h"
#include "realtime/content.h"

/* A seat is used again after its fighter leaves, so what refers to a fighter over time also holds
 * the generation, which starts at 1. All zeros is nobody. */
typedef struct fighter_id {
    uint16_t seat;
    uint16_t generation;
} fighter_id;

static inline bool ids_match(fighter_id a, fighter_id b)
{
    return a.seat == b.seat && a.generation == b.generation;
}

typedef enum input_key {
    KEY_FORWARD = 1 << 0,
    KEY_BACK = 1 << 1,
    KEY_LEFT = 1 << 2,
    KEY_RIGHT = 1 << 3,
    KEY_JUMP = 1 << 4,
    KEY_SNEAK = 1 << 5,
    KEY_SPRINT = 1 << 6,
    KEY_USE = 1 << 7,
} input_key;

/* Each way is 1, -1, or 0 when both of its keys are down or neither is. */
typedef struct movement_input {
    double forward, left;
    int axes; /* how many of the two are not 0 */
} movement_input;

static inline const movement_input *input_of(unsigned keys)
{
    static const movement_input inputs[] = {
        {0, 0, 0},  {1, 0, 1},  {-1, 0, 1},  {0, 0, 0},  /* neither sideways key */
        {0, 1, 1},  {1, 1, 2},  {-1, 1, 2},  {0, 1, 1},  /* left */
        {0, -1, 1}, {1, -1, 2}, {-1, -1, 2}, {0, -1, 1}, /* right */
        {0, 0, 0},  {1, 0, 1},  {-1, 0, 1},  {0, 0, 0},  /* both */
    };
    return &inputs[keys & (KEY_FORWARD | KEY_BACK | KEY_LEFT | KEY_RIGHT)];
}

typedef enum driver {
    DRIVEN_BY_KEYS,    /* the engine moves the body: bots and scripts */
    DRIVEN_BY_REPORTS, /* a Minecraft client moves it, and says where it went */
} driver;

/* Prone is swimming, or crawling where there is no room to sneak. */
typedef enum posture { POSTURE_STANDING, POSTURE_SNEAKING, POSTURE_PRONE } posture;

/* What a creature has in place of a player's figures. All zeros is a player. */
enum { BUILD_UNITS_PER_BLOCK = 40 };

typedef struct build {
    uint8_t width, height; /* in build units, whatever its pose */
    uint8_t pace;          /* in hundredths of a player's walking speed */
    uint8_t steadiness;    /* hundredths of knockback resistance */
    uint8_t damage;        /* of a bare blow, by the game's own rules */
} build;

typedef struct body {
    vec3 position; /* of the feet */
    vec3 velocity; /* what moves a body that is driven by keys */
    /* The game's server keeps a velocity of its own, which follows jumps and gravity but not
     * walking. Knockback is worked out from this one, and replaces the other. */
    vec3 server_velocity;
    vec3 knockback;      /* the replacement, waiting for this tick's move */
    vec3 late_knockback; /* the same, on its way to a fighter with lag */
    vec3 last_move;      /* in the latest tick, or the latest report */
    double fall_blocks;
    double launch_y;     /* where a wind charge last threw it: a fall hurts only below this */
    int launch_end_tick; /* a landing from this tick on ends that; 0 if there is no launch */
    float yaw, pitch;
    uint8_t jump_delay_ticks;
    uint8_t late_knockback_ticks; /* until it arrives; 0 if there is none */
    uint8_t media;                /* 1 << MEDIUM_WATER... */
    bool knocked_back;
    bool on_ground;
    bool against_wall;
    bool sneaking;
    bool prone; /* which decides the box, whether it is sneaking or not */
    bool sprinting;
    bool sprint_spent; /* a hit ended the sprint, and the keys have not been let go since */
    build build;

    /* It was seen to fit upright, and no solid block has been put down since. It only saves work.
     */
    bool has_headroom;

    /* The sine and cosine of the last yaw that a command gave it. It only saves work. */
    struct facing {
        float yaw;
        sine_cosine turn;
        bool known;
    } facing;
} body;

typedef struct item_stack {
    item_id item;
    uint16_t wear;
    uint16_t potion; /* an index into the potion table, for the items that hold one */
    uint8_t count;
    bool loaded; /* a crossbow */
    uint8_t enchantments[ENCHANT_COUNT];
} item_stack;

/* The hotbar comes first, then the three rows of the pack. */
enum {
    HOTBAR_SLOTS = 9,
    CARRY_SLOTS = 36,
    SLOT_HEAD = CARRY_SLOTS,
    SLOT_CHEST,
    SLOT_LEGS,
    SLOT_FEET,
    SLOT_OFFHAND,
    SLOT_CURSOR, /* what a person has picked up on the inventory screen */
    SLOT_COUNT,
};

enum { MAX_FOOD = 20, FOOD_TO_SPRINT = 7 };

typedef struct hunger {
    int food;
    int timer_ticks;
    float saturation;
    float exhaustion;
    /* A house rule. Where a kit has nothing to eat, hunger is not allowed to stop a sprint. */
    int lowest_food;
} hunger;

typedef enum hand { NO_HAND, MAIN_HAND, OFF_HAND } hand;

/* A use that takes time: a shield held up, a meal, a bow being drawn. */
typedef struct item_use {
    hand hand;    /* NO_HAND when nothing is in use */
    item_id item; /* and then NO_ITEM */
    int ticks;
    bool latched; /* a client began it, so it needs no key, and lasts until the client ends it */
} item_use;

typedef struct digging {
    cell at;
    bool active;
    double progress; /* the block breaks at 1 */
} digging;

/* What the house rules need to remember of one fighter. */
enum { MAX_STOCK_KINDS = 16 };

typedef struct ledger {
    struct stock {
        item_stack sample;
        uint16_t count; /* 0 ends the list */
    } stock[MAX_STOCK_KINDS];
    item_stack owed; /* wind charges on their way back */
    int owed_tick;
    int hits;
} ledger;

typedef struct fighter {
    body body;
    fighter_id id;
    int team;
    driver driver;
    bool present;
    uint8_t keys;
    uint8_t selected_slot;
    bool is_bot;       /* only the house rules care */
    uint8_t lag_ticks; /* by which knockback comes late, for a bot's simulated ping */

    float health;
    float max_health;
    float absorption;
    hunger hunger;

    int charge_ticks;
    float charge_rate; /* 1, unless an owner has changed it for bots */
    /* The item that damage and attack speed come from. It catches up with the hand at the end of
     * a tick, as the game's attributes do. */
    item_id wielded;
    uint16_t ticking_effects; /* as bits: those that run out or pulse */
    int burn_ticks;
    fighter_id burner; /* credited with the burning */

    int window_ticks; /* of invulnerability; above 10, only a harder hit gets through */
    float window_damage;
    fighter_id last_attacker; /* credited with a fall for as long as credit_ticks lasts */
    int credit_ticks;

    item_use use;
    int next_repeat_tick;              /* before which a held use key does not click again */
    int ready_ticks[PROJECTILE_KINDS]; /* when each cooldown ends */
    int shield_disabled_ticks;

    digging dig;
    int next_dig_tick; /* before which digging makes no progress */

    dose effects[EFFECT_COUNT];
    dose dormant_effects[EFFECT_COUNT]; /* weaker and longer, waiting under the one in force */
    item_stack slots[SLOT_COUNT];
    ledger ledger;
    char name[MAX_NAME_BYTES + 1];
} fighter;

extern const state_field fighter_state[], fighter_id_state[], stack_state[], cell_state[],
    dose_state[];

#define BODY_HALF_WIDTH 0.3
#define STANDING_HEIGHT 1.8
#define SNEAKING_HEIGHT 1.5
#define PRONE_HEIGHT 0.6
#define REACH_BLOCKS 3.0

/* An empty seat has no health. */
static inline bool is_alive(const fighter *f)
{
    return f->health > 0;
}

/* A mob. It never tires, wears its gear out or runs out of things to throw, and its blows are plain
 * ones: no crits and no sweeps. */
static inline bool is_creature(const fighter *f)
{
    return f->body.build.height != 0;
}

/* What a creature throws passes by the creatures of its team. `thrower` may be NULL. */
static inline bool is_spared_by(const fighter *f, const fighter *thrower)
{
    return is_creature(f) && thrower && is_creature(thrower) && f->team == thrower->team;
}

static inline posture posture_of(const body *b)
{
    return b->prone ? POSTURE_PRONE : b->sneaking ? POSTURE_SNEAKING : POSTURE_STANDING;
}

static inline box body_box_at(vec3 feet, posture pose)
{
    static const double heights[] = {STANDING_HEIGHT, SNEAKING_HEIGHT, PRONE_HEIGHT};
    double height = heights[pose];
    return (box){{feet.x - BODY_HALF_WIDTH, feet.y, feet.z - BODY_HALF_WIDTH},
                 {feet.x + BODY_HALF_WIDTH, feet.y + height, feet.z + BODY_HALF_WIDTH}};
}

static inline double half_width_of(const body *b)
{
    return b->build.height ? b->build.width / (2.0 * BUILD_UNITS_PER_BLOCK) : BODY_HALF_WIDTH;
}

static inline double creature_height_of(const body *b)
{
    return (double)b->build.height / BUILD_UNITS_PER_BLOCK;
}

/* Were its feet at `feet`. */
static inline box body_box_on(const body *b, vec3 feet)
{
    if (__builtin_expect(!b->build.height, 1))
        return body_box_at(feet, posture_of(b));
    double half = half_width_of(b);
    return (box){{feet.x - half, feet.y, feet.z - half},
                 {feet.x + half, feet.y + creature_height_of(b), feet.z + half}};
}

static inline box body_box(const body *b)
{
    return body_box_on(b, b->position);
}

static inline vec3 eye_at(vec3 feet, posture pose)
{
    static const double heights[] = {1.62, 1.27, 0.4};
    return (vec3){feet.x, feet.y + heights[pose], feet.z};
}

static inline vec3 body_eye_on(const body *b, vec3 feet)
{
    const double creature_eye_share = 0.85;
    if (__builtin_expect(!b->build.height, 1))
        return eye_at(feet, posture_of(b));
    return (vec3){feet.x, feet.y + creature_height_of(b) * creature_eye_share, feet.z};
}

static inline vec3 body_eye(const body *b)
{
    return body_eye_on(b, b->position);
}

static inline sine_cosine body_facing(const body *b)
{
    return b->facing.known && b->facing.yaw == b->yaw ? b->facing.turn : game_sine_cosine(b->yaw);
}

/* The flat direction that it looks in. */
static inline vec3 body_ahead(const body *b)
{
    return flat_direction(body_facing(b));
}

static inline bool body_is_in(const body *b, medium stuff)
{
    return b->media >> stuff & 1;
}

static inline const item_stack *held_stack(const fighter *f)
{
    return &f->slots[f->selected_slot];
}

static inline const item_type *type_of(const realtime_content *content, const item_stack *stack)
{
    return &content->items.items[stack->item];
}

static inline int slot_of_hand(const fighter *f, hand which)
{
    return which == OFF_HAND ? SLOT_OFFHAND : f->selected_slot;
}

/* The type of the item being used, or NULL. */
static inline const item_type *item_in_use(const realtime_content *content, const fighter *f)
{
    return f->use.hand ? &content->items.items[f->use.item] : NULL;
}

/* The slot that a piece of armour is worn in, or -1 for any other item. */
static inline int armor_slot_of(const item_type *type)
{
    return type->kind >= ITEM_HELMET ? SLOT_HEAD + (int)(type->kind - ITEM_HELMET) : -1;
}

/* Any slot takes anything, but for the four that are worn. */
static inline bool stack_fits(const realtime_content *content, const item_stack *stack, int slot)
{
    return stack->item == NO_ITEM || slot < SLOT_HEAD || slot > SLOT_FEET ||
           armor_slot_of(type_of(content, stack)) == slot;
}

static inline float enchantment_value(const realtime_content *content, const item_stack *stack,
                                      enchantment which)
{
    return scaled(content->enchantments[which], stack->enchantments[which]);
}

static inline float effect_value(const realtime_content *content, const fighter *f, effect which)
{
    return scaled(content->effects[which], f->effects[which].level);
}

/* The game's attributes. */

typedef struct armor_totals {
    float points;
    float toughness;
    double knockback_resistance;
} armor_totals;

armor_totals armor_of(const realtime_content *content, const fighter *f);

/* The share of a blast's push, or of a burn, that an enchantment on the armour takes off. */
float relief_of(const realtime_content *content, const fighter *f, enchantment which);

float attack_damage_of(const realtime_content *content, const fighter *f);

/* In blocks a tick each tick, with effects. The second is also with sprinting. */
double walking_speed_of(const realtime_content *content, const fighter *f);
float movement_speed_of(const realtime_content *content, const fighter *f);

/* Ticks for the attack bar to fill. */
float charge_period_of(const item_type *weapon, float charge_rate);

/* The attack bar, from 0 to 1. */
float charge_of(const realtime_content *content, const fighter *f);

/* For counters of "ticks since", which stop long before they could overflow. */
enum { LONG_AGO_TICKS = 1000000 };

static inline int count_up(int ticks)
{
    return ticks + (ticks < LONG_AGO_TICKS);
}

/* For counters of "ticks left", which are never negative. */
static inline void run_down(int *ticks_left)
{
    *ticks_left -= *ticks_left != 0;
}
