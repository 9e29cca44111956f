/* combat.yml, read and checked. data/mmo/combat.yml says what each key means. */
#pragma once

#include "content/schema.h"
#include "mmo/terms.h"

enum {
    MMO_MAX_LEVEL = 1000,
    MMO_MOST_DURATIONS = 3, /* that a status which extends can have left */
};

/* The hard cap on what Guard takes off a hit, with a mace's bonus. */
#define MMO_MOST_GUARD 0.8

/* What a kind of fighter starts from. */
typedef struct mmo_attributes {
    double stats[MMO_STATS];
    double inflicts[MMO_STATUSES]; /* the chance, for each hit */
    mmo_damage_type damage_type;   /* with no weapon */
} mmo_attributes;

/* The XP from level N to the next is base + linear x (N - 1) + quadratic x (N - 1)^2. */
typedef struct mmo_curve {
    int base, linear, quadratic;
    int max_level;
} mmo_curve;

typedef struct mmo_critical_settings {
    bool enabled;
    double falling_bonus_chance, max_chance, max_multiplier;
} mmo_critical_settings;

typedef struct mmo_type_settings {
    bool enabled;
    double sharp_bonus, sharp_defense; /* all of the bonus at no defence, and none at this much */
    double blunt_bonus, blunt_defense; /* none at no defence, and all at this much */
    double pierce_ignored, pierce_most_ignored;
    double arcane_ignored;
} mmo_type_settings;

typedef struct mmo_resistance_settings {
    bool enabled;
    double max;
} mmo_resistance_settings;

typedef struct mmo_dodge_settings {
    bool enabled;
    double base_chance, player_chance, mob_chance, max_chance;
    bool from_progression;
    mmo_skill skill;
    double chance_per_level;
} mmo_dodge_settings;

typedef struct mmo_parry_settings {
    bool enabled;
    double chance, mob_chance, max_chance, mitigation, max_mitigation;
    double shield_chance, raised_shield_chance, shield_mitigation;
} mmo_parry_settings;

typedef struct mmo_identity_traits {
    bool enabled;
    double crit_chance, parry_chance, parry_break, guard_bonus, pierce_bonus;
    double inflicts[MMO_STATUSES];
} mmo_identity_traits;

typedef struct mmo_identity_settings {
    bool enabled;
    mmo_identity_traits of[MMO_IDENTITIES];
} mmo_identity_settings;

typedef enum mmo_refresh { MMO_REFRESH_RESET, MMO_REFRESH_EXTEND, MMO_REFRESH_KEEP } mmo_refresh;

typedef struct mmo_status_traits {
    bool enabled;
    int duration_ticks, max_stacks;
    mmo_refresh refresh;
} mmo_status_traits;

typedef struct mmo_status_settings {
    bool enabled;
    mmo_status_traits of[MMO_STATUSES];
    int bleed_interval_ticks;
    double bleed_damage;
    double weaken_reduction, weaken_max_reduction;
    int slow_levels;
} mmo_status_settings;

typedef struct mmo_ability_traits {
    bool enabled, requires_permission;
    int cooldown_ticks, duration_ticks;
    const char *message;
} mmo_ability_traits;

typedef struct mmo_ability_settings {
    bool enabled;
    double cooldown_multiplier;
    bool feedback;
    const char *cooldown_message, *lapsed_message, *heavy_hit_message;
    mmo_ability_traits of[MMO_ABILITIES];
    double heavy_multiplier, heavy_range_blocks;
    int double_tap_ticks;
    double dash_horizontal, dash_vertical;
    double guard_reduction;
} mmo_ability_settings;

typedef struct mmo_combo_traits {
    bool enabled;
    double multiplier;
    const char *message;
} mmo_combo_traits;

typedef struct mmo_combo_settings {
    bool enabled, feedback;
    int window_ticks;
    mmo_combo_traits of[MMO_COMBOS];
} mmo_combo_settings;

typedef struct mmo_skill_traits {
    bool enabled;
    double xp_rate;   /* for each point of damage, or each patch of new ground */
    double per_level; /* of the stat that it feeds */
} mmo_skill_traits;

typedef struct mmo_progression_settings {
    bool enabled, counts_pvp;
    mmo_curve curve;
    mmo_skill_traits of[MMO_SKILLS];
} mmo_progression_settings;

typedef struct mmo_world_multiplier {
    const char *name;
    double factor;
} mmo_world_multiplier;

typedef struct mmo_xp_settings {
    bool enabled, requires_permission;
    double min, max;
    double adult, baby;
    LIST_OF(mmo_world_multiplier) worlds; /* among which is "default" */
    double biomes[MMO_BIOME_COUNT];
    double rewards[MMO_ENTITY_COUNT];
    mmo_curve curve;
} mmo_xp_settings;

typedef struct mmo_scaling_settings {
    bool enabled;
    double player_per_level[MMO_STATS]; /* added */
    double mob_per_level[MMO_STATS];    /* as a share of the base */
    double baby_health, mob_weapon_share;
    double defense_per_armor, defense_per_protection, defense_per_resistance;
    double resistance_per_projectile_protection;
} mmo_scaling_settings;

typedef struct mmo_difficulty_settings {
    bool enabled;
    uint32_t stats; /* a bit for each that a biome multiplies */
    double biomes[MMO_BIOME_COUNT];
} mmo_difficulty_settings;

typedef struct mmo_settings {
    bool debug, log_damage;
    double min_damage, unarmed_damage;
    double attack_scaling, defense_scaling, toughness_scaling;
    mmo_critical_settings critical;
    mmo_type_settings types;
    mmo_resistance_settings resistance;
    mmo_dodge_settings dodge;
    mmo_parry_settings parry;
    mmo_identity_settings identities;
    mmo_status_settings statuses;
    mmo_progression_settings progression;
    mmo_ability_settings abilities;
    mmo_combo_settings combos;
    mmo_xp_settings xp;
    mmo_scaling_settings scaling;
    mmo_difficulty_settings difficulty;
    mmo_attributes player;
    mmo_attributes mobs[MMO_ENTITY_COUNT];
} mmo_settings;

/* A feature is on if both its own switch and its group's are. */

static inline bool mmo_skill_is_on(const mmo_settings *settings, mmo_skill which)
{
    return settings->progression.enabled && settings->progression.of[which].enabled;
}

static inline bool mmo_status_is_on(const mmo_settings *settings, mmo_status which)
{
    return settings->statuses.enabled && settings->statuses.of[which].enabled;
}

static inline bool mmo_ability_is_on(const mmo_settings *settings, mmo_ability which)
{
    return settings->abilities.enabled && settings->abilities.of[which].enabled;
}

/* What `combat:` holds; and stats by name, into a double[MMO_STATS]. */
extern const schema mmo_settings_schema, mmo_stats_schema;

/* Reads `defaults`, which is the content's `combat`, with `own` laid over it. `own` may be NULL, a
 * whole combat.yml, or what that has under `combat:`. Values over a hard cap go to the reader's
 * `warnings`. The result lives in the reader's region, and shares text with both trees. */
const mmo_settings *mmo_settings_read(reader *r, const node *defaults, const node *own);
