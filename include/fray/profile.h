/* A fighter's combat stats under the `mmo` rules, and where each came from. Included by
 * fray/fray.h. */
#ifndef FRAY_PROFILE_H
#define FRAY_PROFILE_H

/* Chances and shares run from 0 to 1. They are given before any cap in combat.yml. */
typedef enum fray_stat {
    FRAY_STAT_HEALTH, /* the maximum */
    FRAY_STAT_ATTACK_DAMAGE,
    FRAY_STAT_DEFENSE,
    FRAY_STAT_TOUGHNESS,
    FRAY_STAT_CRIT_CHANCE,
    FRAY_STAT_CRIT_DAMAGE, /* a multiplier */
    FRAY_STAT_DODGE_CHANCE,
    FRAY_STAT_PARRY_CHANCE,
    FRAY_STAT_PENETRATION, /* the share of a target's defence that is ignored */
    FRAY_STAT_RESIST_PHYSICAL,
    FRAY_STAT_RESIST_SHARP,
    FRAY_STAT_RESIST_BLUNT,
    FRAY_STAT_RESIST_PIERCE,
    FRAY_STAT_RESIST_ARCANE,
    FRAY_STAT_COUNT,
} fray_stat;

typedef enum fray_stat_source {
    FRAY_FROM_BASE,
    FRAY_FROM_GEAR, /* with its enchantments and the weapon's identity */
    FRAY_FROM_LEVEL,
    FRAY_FROM_SKILLS,
    FRAY_FROM_EFFECTS,
    FRAY_FROM_BIOME,
    FRAY_FROM_SCENARIO, /* what it took to make a stat the value that a scenario gives */
    FRAY_SOURCE_COUNT,
} fray_stat_source;

typedef struct fray_resolved_stat {
    double value; /* the sum of the sources, raised to the least that the stat can be */
    double from[FRAY_SOURCE_COUNT];
} fray_resolved_stat;

typedef struct fray_profile {
    fray_resolved_stat stats[FRAY_STAT_COUNT];
    const char *damage_type; /* "PHYSICAL", "SHARP", "BLUNT", "PIERCE" or "ARCANE" */
    const char *identity;    /* "NEUTRAL", "SWORD", "AXE", "MACE" or "TRIDENT" */
    int level;
} fray_profile;

#endif
