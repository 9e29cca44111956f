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

/* 1, -1, or 0 when both keys are down or neither is. */
static inline int key_axis(unsigned keys, input_key positive, input_key negative)
{
    return (keys & positive ? 1 : 0) - (keys & negative ? 1 : 0);
}

typedef enum driver {
    DRIVEN_BY_KEYS,    /* the engine moves the body: bots and scripts */
    DRIVEN_BY_REPORTS, /* a Minecraft client moves it, and says where it went */
} driver;

typedef struct body {
    vec3 position; /* of the feet */
    vec3 velocity; /* what moves a body that is driven by keys */
    /* The game's server keeps a velocity of its own, which follows jumps and gravity but not
     * walking. Knockback is worked out from this one, and replaces the other. */
    vec3 server_velocity;
    vec3 knockback; /* the replacement, waiting for this tick's move */
    vec3 last_move; /* in the latest tick, or the latest report */
    double fall_blocks;
    float yaw, pitch;
    uint8_t jump_delay_ticks;
    uint8_t media; /* 1 << MEDIUM_WATER... */
    bool knocked_back;
    bool on_ground;
    bool against_wall;
    bool sneaking;
    bool sprinting;
    bool sprint_spent; /* a hit ended the sprint, and the keys have not been let go since */
} body;

typedef struct item_stack {
    item_id item;
    uint16_t wear;
    uint8_t count;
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
    SLOT_COUNT,
};

enum { MAX_FOOD = 20, FOOD_TO_SPRINT = 7 };

typedef struct hunger {
    int food;
    int timer_ticks;
    float saturation;
    float exhaustion;
} hunger;

typedef struct fighter {
    body body;
    fighter_id id;
    int team;
    driver driver;
    bool present;
    uint8_t keys;
    uint8_t selected_slot;
    bool clicked_use; /* counts as KEY_USE for this tick only */

    float health;
    float max_health;
    float absorption;
    hunger hunger;

    int charge_ticks;
    float charge_rate; /* 1, unless an owner has changed it for bots */
    /* The item that damage and attack speed come from. It catches up with the hand at the end of
     * a tick, as the game's attributes do. */
    item_id wielded;
    uint8_t effects[EFFECT_COUNT]; /* levels */

    int window_ticks; /* of invulnerability; above 10, only a harder hit gets through */
    float window_damage;
    fighter_id last_attacker; /* credited with a fall for as long as credit_ticks lasts */
    int credit_ticks;

    int shield_ticks; /* since the shield went up */
    int shield_disabled_ticks;

    item_stack slots[SLOT_COUNT];
    char name[MAX_NAME_BYTES + 1];
} fighter;

extern const state_field fighter_state[];

#define BODY_HALF_WIDTH 0.3
#define STANDING_HEIGHT 1.8
#define SNEAKING_HEIGHT 1.5
#define REACH_BLOCKS 3.0

static inline bool is_alive(const fighter *f)
{
    return f->present && f->health > 0;
}

static inline box body_box_at(vec3 feet, bool sneaking)
{
    double height = sneaking ? SNEAKING_HEIGHT : STANDING_HEIGHT;
    return (box){{feet.x - BODY_HALF_WIDTH, feet.y, feet.z - BODY_HALF_WIDTH},
                 {feet.x + BODY_HALF_WIDTH, feet.y + height, feet.z + BODY_HALF_WIDTH}};
}

static inline box body_box(const body *b)
{
    return body_box_at(b->position, b->sneaking);
}

static inline vec3 eye_at(vec3 feet, bool sneaking)
{
    return (vec3){feet.x, feet.y + (sneaking ? 1.27 : 1.62), feet.z};
}

static inline vec3 body_eye(const body *b)
{
    return eye_at(b->position, b->sneaking);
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
    return scaled(content->effects[which], f->effects[which]);
}

/* The game's attributes. */

typedef struct armor_totals {
    float points;
    float toughness;
    double knockback_resistance;
} armor_totals;

armor_totals armor_of(const realtime_content *content, const fighter *f);
float attack_damage_of(const realtime_content *content, const fighter *f);

/* In blocks a tick each tick, with effects and sprinting. */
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
