/* The numbers of the real-time rules, as read from data/: items, enchantments, effects, the blocks
 * that change motion, and arenas. */
#pragma once

#include "realtime/blocks.h"

/* ---- Items ---- */

typedef enum item_kind {
    ITEM_PLAIN,
    ITEM_WEAPON,
    ITEM_SWORD, /* a weapon that sweeps */
    ITEM_SHIELD,
    ITEM_HELMET,
    ITEM_CHESTPLATE,
    ITEM_LEGGINGS,
    ITEM_BOOTS,
} item_kind;

typedef struct item_type {
    const char *name;
    item_kind kind;
    int stack_size;
    int durability; /* 0 never wears out */

    float damage;
    double attack_speed; /* full charges a second */
    int wear_per_hit;
    int guard_break_ticks;

    float armor;
    float toughness;
    double knockback_resistance;

    int raise_ticks; /* before a shield blocks */
} item_type;

/* An index into the item table, whose first entry is the empty hand. */
typedef uint16_t item_id;

enum { NO_ITEM = 0 };

/* ---- Enchantments and effects ---- */

typedef enum enchantment {
    ENCHANT_SHARPNESS,
    ENCHANT_KNOCKBACK,
    ENCHANT_SWEEPING_EDGE,
    ENCHANT_PROTECTION,
    ENCHANT_FEATHER_FALLING,
    ENCHANT_UNBREAKING,
    ENCHANT_COUNT,
} enchantment;

typedef enum effect {
    EFFECT_SPEED,
    EFFECT_SLOWNESS,
    EFFECT_STRENGTH,
    EFFECT_WEAKNESS,
    EFFECT_RESISTANCE,
    EFFECT_ABSORPTION,
    EFFECT_COUNT,
} effect;

/* The game's own names, NULL-terminated. */
extern const char *const enchantment_names[];
extern const char *const effect_names[];

/* What a level is worth. */
typedef struct scaling {
    float base;
    float per_level;
} scaling;

static inline float scaled(scaling by, int level)
{
    return level > 0 ? by.base + by.per_level * (float)level : 0;
}

/* ---- Blocks and arenas ---- */

typedef enum medium { MEDIUM_NONE, MEDIUM_WATER, MEDIUM_LAVA, MEDIUM_WEB, MEDIUM_LADDER } medium;

typedef struct block_traits {
    const char *name;
    float slipperiness;
    float speed_factor;
    medium medium;
} block_traits;

extern const block_traits ordinary_block;

enum { WORLD_MIN_Y = -64, WORLD_MAX_Y = 319, WORLD_RADIUS = 1000000 };

typedef struct cell {
    int x, y, z;
} cell;

/* One block, or a filled box of them. Both corners are inside. */
typedef struct block_fill {
    cell min, max;
    block_state block;
    place written_at;
} block_fill;

typedef LIST_OF(block_fill) block_fills;
extern const field block_fill_element;

typedef struct arena {
    const char *name;
    block_state ground; /* fills all below y = 0, without end */
    block_fills blocks; /* later ones replace earlier ones */
    LIST_OF(vec3) spawns;
} arena;

extern const schema arena_schema;

/* A vec3 that lies in the world. */
read_function read_position;

typedef struct realtime_content {
    LIST_OF(item_type) items;
    scaling enchantments[ENCHANT_COUNT];
    scaling effects[EFFECT_COUNT];
    LIST_OF(block_traits) blocks;
    LIST_OF(arena) arenas;
} realtime_content;

extern const schema realtime_content_schema;
