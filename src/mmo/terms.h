/* The few kinds of thing that the MMO rules name. Each table of names is NULL-terminated. */
#pragma once

#include "fray/fray.h"
#include "mmo/generated/names.h"

typedef enum mmo_damage_type {
    MMO_PHYSICAL,
    MMO_SHARP,
    MMO_BLUNT,
    MMO_PIERCE,
    MMO_ARCANE,
    MMO_DAMAGE_TYPES,
} mmo_damage_type;

typedef enum mmo_identity {
    MMO_NEUTRAL,
    MMO_SWORD,
    MMO_AXE,
    MMO_MACE,
    MMO_TRIDENT,
    MMO_IDENTITIES,
} mmo_identity;

typedef enum mmo_status { MMO_BLEED, MMO_WEAKEN, MMO_SLOW, MMO_STATUSES } mmo_status;
typedef enum mmo_ability { MMO_HEAVY_STRIKE, MMO_DASH, MMO_GUARD, MMO_ABILITIES } mmo_ability;
typedef enum mmo_combo { MMO_DASH_TO_HEAVY, MMO_GUARD_COUNTER, MMO_COMBOS } mmo_combo;
typedef enum mmo_skill { MMO_STRENGTH, MMO_DEFENSE, MMO_EXPLORATION, MMO_SKILLS } mmo_skill;

#define MMO_STATS (FRAY_STAT_RESIST_ARCANE + 1)
#define MMO_SOURCES (FRAY_FROM_SCENARIO + 1)

typedef struct mmo_resolved_stat {
    double value; /* the sum of the sources, raised to the least that the stat can be */
    double from[MMO_SOURCES];
} mmo_resolved_stat;

/* Bit N is mmo_permission_nodes[N]. The rules read the first three, and a host the others. */
typedef enum mmo_permission {
    MMO_MAY_GAIN_XP = 1 << 0,
    MMO_MAY_HEAVY_STRIKE = 1 << 1,
    MMO_MAY_DASH = 1 << 2,
    MMO_MAY_ADMINISTER = 1 << 3,
    MMO_MAY_DEBUG = 1 << 4,
    MMO_USUAL_PERMISSIONS = MMO_MAY_GAIN_XP,
} mmo_permission;

/* Bit N is mmo_world_rule_names[N]. */
typedef enum mmo_world_rule {
    MMO_SAFE_ZONE = 1 << 0,
    MMO_NO_PVP = 1 << 1,
    MMO_NO_PVE = 1 << 2,
    MMO_DISABLE_CUSTOM_COMBAT = 1 << 3,
} mmo_world_rule;

extern const char *const mmo_damage_type_names[];
extern const char *const mmo_identity_names[];
extern const char *const mmo_status_names[];
extern const char *const mmo_ability_names[];
extern const char *const mmo_combo_names[];
extern const char *const mmo_skill_names[];
extern const char *const mmo_permission_nodes[];
extern const char *const mmo_world_rule_names[];
extern const char *const mmo_stat_names[];
extern const char *const mmo_source_names[];
extern const char *const mmo_step_names[];
