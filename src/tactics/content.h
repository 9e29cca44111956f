/* The tables of data/tactics, checked and immutable. State refers to their entries by index. */
#pragma once

#include "content/schema.h"
#include "tactics/ability.h"

enum {
    MAX_ABILITIES = 4096, /* in all, counting each level of an enchantment or affinity */
    MAX_PERK_ABILITIES = 8,
    MAX_EFFECTS = 48,
    MAX_ENCHANTMENTS = 32,
    MAX_TABLE_ENTRIES = 250, /* of tiles, trims, materials and moves */
    MAX_CREATURE_MOVES = 6,
    MAX_LEVEL = 20,
    MAX_TURNS = 99,
    MAX_COUNT = 999,
    MAX_HEALTH = 1000000,
    ARMOR_PIECES = 4,
};

/* The figures of the general rules. data/tactics/rules.yml explains each. */
typedef struct rule_figures {
    int hero_health;
    stat_block hero_stats;
    int health_per_vitality;
    int wear_per_use, wear_per_block;
    int armor_change_ap, cut_ap, max_refunded_ap;
    int defense_percent, max_defense_percent;
    int min_dodge_percent, max_dodge_percent;
    int protection_per_armor_class;
    int critical_multiplier, critical_percent_per_luck, chance_percent_per_luck;
    int weak_percent, resist_percent, conductive_percent;
    int collision_per_tile;
    int max_hero_effect_turns;
    int confused_hero_percent;
    int splash_range, splash_radius;
    int special_points_per_level, special_points_per_turn;
    int stealth_sight;
    int harmful_tile_cost;
    int free_streak_kills;
} rule_figures;

/* ---- Effects and tiles ---- */

typedef struct effect_type {
    const char *name;
    bool harmful;
    bool permanent; /* no timer and no cure ends it */
    bool fades;     /* loses a level each round, and has no timer */
    int turns;      /* unless its source says otherwise */
    perk per_level;
} effect_type;

typedef enum tile_trait {
    TILE_OBSTACLE,
    TILE_PIT, /* nobody walks in, and to be pushed in is death */
    TILE_WATER,
    TILE_HARMFUL, /* a path goes round it if it can */
    TILE_HOT,     /* but not the path of one who is immune to fire */
    TILE_COVER,
    TILE_STICKY,
    TILE_STICKY_TO_ENEMIES,
    TILE_BREAKABLE, /* by a tool */
    TILE_FRAGILE,   /* by an attack */
    TILE_BARE,      /* things can be put on it */
    TILE_FLAMMABLE,
    TILE_TRAIT_COUNT,
} tile_trait;

/* The first in the table. */
enum { FLOOR = 0 };

typedef struct terrain_type {
    const char *name;
    char glyph;
    uint32_t traits;
    int aura_radius; /* how far from it the hero's side gets the two bonuses */
    int defense, range;
    perk behaviour;
} terrain_type;

/* ---- Items ---- */

typedef enum item_class {
    CLASS_SWORD,
    CLASS_AXE,
    CLASS_BOW,
    CLASS_CROSSBOW,
    CLASS_MACE,
    CLASS_TRIDENT,
    CLASS_WEAPON, /* any other */
    CLASS_HELMET,
    CLASS_CHESTPLATE,
    CLASS_LEGGINGS,
    CLASS_BOOTS,
    CLASS_SHIELD,
    CLASS_AMMO,
    CLASS_FEED, /* for animals only. This class and the rest can be used. */
    CLASS_FOOD,
    CLASS_POTION,
    CLASS_HORN,
    CLASS_THROWABLE,
    CLASS_UTILITY,
    CLASS_COUNT,
} item_class;

typedef enum reach_pattern {
    REACH_MELEE, /* diagonals too */
    REACH_SHOT,  /* counted in steps */
    REACH_ROOK,
} reach_pattern;

typedef enum item_target {
    TARGET_SELF,
    TARGET_ENEMY,
    TARGET_TILE,
    TARGET_SPOT, /* a tile, by default the hero's own */
} item_target;

/* The first in the table. */
enum { FIST = 0 };

typedef struct item_type {
    const char *name;
    LIST_OF(const char *) aliases;
    item_class class;
    int durability; /* 0 for a weapon that never breaks, or an item that is used up */
    int ap;
    int range;
    perk perk; /* while it is held or worn, or when it is used */

    damage_type type;
    int attack;
    reach_pattern pattern;
    int ammo;
    int throw_ap, throw_range;

    int set;

    item_target target;
    bool reusable;
    bool special;    /* Special affinity strengthens it */
    bool saves_life; /* from the off hand */
    bool dyed;
} item_type;

static inline bool is_weapon(const item_type *item)
{
    return item->class <= CLASS_WEAPON;
}

static inline bool is_armor(const item_type *item)
{
    return item->class >= CLASS_HELMET && item->class <= CLASS_BOOTS;
}

static inline bool is_usable(const item_type *item)
{
    return item->class >= CLASS_FEED;
}

static inline bool goes_in_offhand(const item_type *item)
{
    return item->class == CLASS_SHIELD || item->saves_life;
}

/* Some number of one item. It has no padding, and an empty one is all zeros. */
typedef struct stack {
    uint16_t item;
    uint16_t count;
    uint16_t wear;
    uint8_t extra_levels; /* of a potion */
    bool extended, splash;
    uint8_t color;
    uint8_t trim, trim_material; /* an index plus 1, or 0 for none */
    uint8_t enchantments[MAX_ENCHANTMENTS];
} stack;

static inline bool is_enchanted(const stack *of)
{
    uint8_t any = 0;
    for (int i = 0; i < MAX_ENCHANTMENTS; i++)
        any |= of->enchantments[i];
    return any;
}

typedef struct armor_set {
    const char *name;
    const char *title;
    int base;   /* each piece's Armor Class follows from it */
    int pieces; /* that earn the bonus */
    perk bonus;
} armor_set;

typedef struct trim_pattern {
    const char *name;
    stat_block per_piece;
    const char *title;
    perk full_set;
} trim_pattern;

typedef struct trim_material {
    const char *name;
    stat_block per_piece;
} trim_material;

/* An enchantment or an affinity. */
typedef struct levelled_perk {
    const char *name;
    int max_level;
    const perk *levels;   /* from level 1 */
    uint32_t classes;     /* that can bear it */
    const char *replaces; /* an ability of the weapon or an earlier enchantment, or NULL */
} levelled_perk;

typedef struct loot_entry {
    stack item; /* or */
    int table;  /* one that comes earlier */
    int weight;
} loot_entry;

typedef struct loot_table {
    const char *name;
    LIST_OF(loot_entry) entries;
} loot_table;

/* ---- Creatures ---- */

typedef enum move_windup {
    WINDUP_NONE,
    WINDUP_CHARGED, /* lands next turn, wherever both sides are by then */
    WINDUP_MARKED,  /* lands next turn, on the tiles that were marked */
} move_windup;

typedef enum move_approach {
    APPROACH_NONE,
    APPROACH_DASH,
    APPROACH_LEAP,
    APPROACH_TELEPORT,
} move_approach;

typedef enum move_shape {
    SHAPE_TARGET,
    SHAPE_SELF,
    SHAPE_NOVA,  /* round the creature */
    SHAPE_BURST, /* round the target */
    SHAPE_LANE,
    SHAPE_CROSS,
    SHAPE_RING,
    SHAPE_SCATTER,
    SHAPE_ROWS,
    SHAPE_CHECKER,
    SHAPE_COUNT,
} move_shape;

/* Something that a creature does in place of its plain attack. */
typedef struct special_move {
    const char *name;
    int cooldown_turns;
    int uses; /* 0 for any number */
    int chance_percent;
    int below_percent;
    stat_id needs;
    int min_range, range;
    move_windup windup;
    move_approach approach;
    move_shape shape;
    int radius, count;
    int attack_percent, bonus, hits;
    bool hurts_friends;
    perk perk;
} special_move;

typedef enum family { FAMILY_UNDEAD, FAMILY_ARTHROPOD, FAMILY_ANIMAL, FAMILY_BOSS } family;

typedef enum stance { STANCE_CHASE, STANCE_KITE, STANCE_FLANK, STANCE_HOLD, STANCE_COUNT } stance;

typedef enum prey { PREY_NEAREST, PREY_WEAKEST, PREY_NEAREST_TO_HERO } prey;

typedef struct creature_type {
    const char *name;
    int health;
    int size;
    uint32_t families;
    uint32_t weak_to, resists;
    stance stance;
    int keep_away;      /* a kiter backs off from a target this near */
    prey prey;          /* as an ally */
    LIST_OF(int) moves; /* in order of priority */
    perk perk;
} creature_type;

/* A board as it starts. */
typedef struct board_plan {
    const char *name;
    int width, height;
    uint8_t terrain[BOARD_TILES];
} board_plan;

typedef struct tactics_content {
    rule_figures rules;
    LIST_OF(effect_type) effects;
    LIST_OF(terrain_type) terrain;
    LIST_OF(item_type) items;
    LIST_OF(armor_set) sets;
    LIST_OF(trim_pattern) trims;
    LIST_OF(trim_material) materials;
    LIST_OF(levelled_perk) enchantments;
    levelled_perk affinities[TYPE_COUNT];
    LIST_OF(loot_table) loot;
    LIST_OF(special_move) moves;
    LIST_OF(creature_type) creatures;
    LIST_OF(board_plan) arenas;
    LIST_OF(struct hero_tuning) difficulties;
    const struct campaign_content *campaign;

    ability *abilities;
    int ability_count;
} tactics_content;

/* The names that files use for the enums above and in ability.h. Each ends in NULL. */
extern const char *const item_class_names[],
    *const tile_trait_names[], *const family_names[], *const stance_names[],
                                                          *const move_shape_names[],
                                                              *const trigger_names[],
                                                                  *const circumstance_names[],
                                                                      *const area_names[],
                                                                          *const color_names[];
