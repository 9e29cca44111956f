/* Combat stats under the `mmo` rules, and their sources. Included by fray/fray.h. */
#ifndef FRAY_STAT_H
#define FRAY_STAT_H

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
    FRAY_STAT_PENETRATION,     /* the share of a target's defence that is ignored */
    FRAY_STAT_RESIST_PHYSICAL, /* these five are shares taken off; a negative one is a weakness */
    FRAY_STAT_RESIST_SHARP,
    FRAY_STAT_RESIST_BLUNT,
    FRAY_STAT_RESIST_PIERCE,
    FRAY_STAT_RESIST_ARCANE,
} fray_stat;

/* What a stat is the sum of. */
typedef enum fray_stat_source {
    FRAY_FROM_BASE,     /* being a player, or that kind of mob */
    FRAY_FROM_GEAR,     /* with its enchantments and the weapon's identity */
    FRAY_FROM_LEVEL,    /* the combat level */
    FRAY_FROM_SKILLS,   /* Strength, Defense and Exploration */
    FRAY_FROM_EFFECTS,  /* such as those of potions */
    FRAY_FROM_BIOME,    /* the difficulty of the biome in which a mob spawned */
    FRAY_FROM_SCENARIO, /* what it took to make a stat the value that a scenario gives */
} fray_stat_source;

#endif
