/* The numbers of the real-time rules, as read from data/: items, enchantments, effects, potions,
 * projectiles, blasts, the blocks that have rules of their own, and arenas. */
#pragma once

#include "realtime/blocks.h"

/* ---- Enchantments and effects ---- */

typedef enum enchantment {
    ENCHANT_SHARPNESS,
    ENCHANT_KNOCKBACK,
    ENCHANT_SWEEPING_EDGE,
    ENCHANT_PROTECTION,
    ENCHANT_FEATHER_FALLING,
    ENCHANT_UNBREAKING,
    ENCHANT_BLAST_PROTECTION,
    ENCHANT_FIRE_PROTECTION,
    ENCHANT_PROJECTILE_PROTECTION,
    ENCHANT_FIRE_ASPECT,
    ENCHANT_DENSITY,
    ENCHANT_BREACH,
    ENCHANT_WIND_BURST,
    ENCHANT_POWER,
    ENCHANT_PUNCH,
    ENCHANT_FLAME,
    ENCHANT_QUICK_CHARGE,
    ENCHANT_PIERCING,
    ENCHANT_EFFICIENCY,
    ENCHANT_MENDING,
    ENCHANT_COUNT,
} enchantment;

typedef enum effect {
    EFFECT_SPEED,
    EFFECT_SLOWNESS,
    EFFECT_STRENGTH,
    EFFECT_WEAKNESS,
    EFFECT_RESISTANCE,
    EFFECT_ABSORPTION,
    EFFECT_REGENERATION,
    EFFECT_FIRE_RESISTANCE,
    EFFECT_BLINDNESS,
    /* These two act at once, so no fighter ever has them. */
    EFFECT_INSTANT_HEALTH,
    EFFECT_INSTANT_DAMAGE,
    EFFECT_COUNT,
} effect;

/* The game's own names, NULL-terminated. */
extern const char *const enchantment_names[];
extern const char *const effect_names[];

/* An element that reads a level from 0 to 255, in digits or as I to X, into a uint8_t. */
extern const field level_element;

enum { FOREVER = 0 };

/* So much of one effect. Level 0 is none. */
typedef struct dose {
    uint8_t level;
    int ticks; /* or FOREVER */
} dose;

/* Effect names to `LEVEL` or `{level, ticks}`, into a dose[EFFECT_COUNT]. It refuses those that act
 * at once. */
read_function read_lasting_doses;

typedef struct potion_type {
    const char *name;
    dose doses[EFFECT_COUNT];
} potion_type;

/* What a level is worth. */
typedef struct scaling {
    float base;
    float per_level;
    float relief_per_level; /* the share of a blast's push, or of a burn, that is taken off */
} scaling;

static inline float scaled(scaling by, int level)
{
    return level > 0 ? by.base + by.per_level * (float)level : 0;
}

/* ---- Items ---- */

typedef enum item_kind {
    ITEM_PLAIN,
    ITEM_WEAPON,
    ITEM_SWORD, /* a weapon that sweeps */
    ITEM_MACE,  /* a weapon that smashes */
    ITEM_SHIELD,
    ITEM_FOOD,
    ITEM_POTION,
    ITEM_SPLASH_POTION,
    ITEM_EXPERIENCE_BOTTLE,
    ITEM_PEARL,
    ITEM_WIND_CHARGE,
    ITEM_BOW,
    ITEM_CROSSBOW,
    ITEM_ARROW,
    ITEM_TOTEM,
    ITEM_BLOCK,
    ITEM_BUCKET, /* full if it has a block */
    ITEM_CRYSTAL,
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
    int wear_per_hit, wear_per_block;
    int guard_break_ticks;

    float armor;
    float toughness;
    double knockback_resistance;
    bool fireproof;

    int raise_ticks; /* before a shield blocks */
    int use_ticks;   /* to eat, drink, draw fully or load */
    int cooldown_ticks;
    double launch_speed;

    int food;
    float saturation;
    bool always_edible;
    dose doses[EFFECT_COUNT]; /* of a food or a totem */

    block_state block; /* that it places or pours */
    tool_kind tool;
    int tier;
    float dig_speed;
} item_type;

/* An index into the item table, whose first entry is the empty hand. */
typedef uint16_t item_id;

enum { NO_ITEM = 0 };

/* ---- Entities and blasts ---- */

typedef enum entity_kind {
    ENTITY_POTION,
    ENTITY_EXPERIENCE_BOTTLE,
    ENTITY_PEARL,
    ENTITY_WIND_CHARGE,
    ENTITY_ARROW,
    ENTITY_CRYSTAL, /* all before it are projectiles */
} entity_kind;

enum { PROJECTILE_KINDS = ENTITY_CRYSTAL };

/* The game's own name. */
const char *entity_name(entity_kind kind);

typedef struct projectile_type {
    double gravity;
    double drag, water_drag; /* the share of its speed that it keeps each tick */
    double spread;           /* the most that each axis of the aim is off by */
    float damage;
} projectile_type;

typedef enum blast_kind {
    BLAST_CRYSTAL,
    BLAST_ANCHOR,
    BLAST_WIND_CHARGE, /* this and the next only push */
    BLAST_WIND_BURST,
    BLAST_KINDS,
} blast_kind;

extern const char *const blast_names[];

enum { MAX_BLAST_POWER = 8 };

typedef struct blast_type {
    float power;
    LIST_OF(double) push; /* factors by level, of which the last goes on; with none, 1 */
} blast_type;

/* ---- Blocks and arenas ---- */

typedef enum medium {
    MEDIUM_NONE,
    MEDIUM_WATER,
    MEDIUM_LAVA,
    MEDIUM_WEB,
    MEDIUM_LADDER,
    MEDIUM_FIRE
} medium;

typedef struct block_traits {
    const char *name;
    float slipperiness;
    float speed_factor;
    medium medium;
    float damage;   /* to a body that touches it */
    int burn_ticks; /* that such a body is set alight for */
    int flow_ticks; /* between a fluid's steps */
    int flow_drop;  /* of its eight levels, lost with each step sideways */
    bool holds_crystal;
    bool charges_anchor;
} block_traits;

#define ORDINARY_SLIPPERINESS 0.6F

extern const block_traits ordinary_block;

enum { WORLD_MIN_Y = -64, WORLD_MAX_Y = 319, WORLD_RADIUS = 1000000 };

typedef fray_cell cell;

static inline bool cells_match(cell a, cell b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* One block, or a filled box of them. Both corners are inside. */
typedef struct block_fill {
    cell min, max;
    block_state block;
    place written_at;
} block_fill;

typedef LIST_OF(block_fill) block_fills;
extern const field block_fill_element;

/* A box of blocks, each with a state of its own. */
typedef struct block_grid {
    cell min, size;
    const block_state *states; /* x varies fastest, then z; NULL for no grid */
} block_grid;

static inline size_t grid_volume(const block_grid *grid)
{
    return (size_t)grid->size.x * grid->size.y * grid->size.z;
}

/* The far corner, which is inside it. */
static inline cell grid_max(const block_grid *grid)
{
    return (cell){grid->min.x + grid->size.x - 1, grid->min.y + grid->size.y - 1,
                  grid->min.z + grid->size.z - 1};
}

typedef LIST_OF(vec3) spawn_points;

typedef struct arena {
    const char *name;
    block_state ground; /* fills all below y = 0, without end */
    block_grid grid;    /* set into that */
    block_fills blocks; /* and these into that; later ones replace earlier ones */
    spawn_points spawns;
    float yaw;         /* which way one who is alone in it faces, as in a lobby */
    const node *modes; /* the name of each that a server may hold in it; absent for all */
} arena;

extern const schema arena_schema;

/* A vec3 that lies in the world. */
read_function read_position;

/* Rules on which servers differ. */
typedef struct rule_switches {
    bool attribute_swapping; /* damage and charge lag a tick behind the hand */
    bool shield_stun;        /* a blocked hit opens no window */
} rule_switches;

typedef struct realtime_content {
    LIST_OF(item_type) items;
    scaling enchantments[ENCHANT_COUNT];
    scaling effects[EFFECT_COUNT];
    LIST_OF(potion_type) potions;
    projectile_type projectiles[PROJECTILE_KINDS];
    blast_type blasts[BLAST_KINDS];
    rule_switches switches;
    LIST_OF(block_traits) blocks;
    LIST_OF(arena) arenas;
} realtime_content;

extern const schema realtime_content_schema;

/* An element that reads an item_type. */
extern const field item_element;
