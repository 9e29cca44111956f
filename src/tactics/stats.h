/* The figures that gear, effects and training add to. Every source adds into one block, and the
 * rules read only the sum, so they know no item or effect by name. */
#pragma once

#include <stdint.h>

typedef enum damage_type {
    TYPE_SLASHING,
    TYPE_CLEAVING,
    TYPE_BLUNT,
    TYPE_WATER,
    TYPE_SPECIAL,
    TYPE_PET,
    TYPE_RANGED,
    TYPE_PHYSICAL,
    TYPE_COUNT,
    TYPE_NONE = TYPE_COUNT,
} damage_type;

typedef enum stat_id {
    STAT_AP,
    STAT_SPEED,
    STAT_MAX_HEALTH,
    STAT_VITALITY,
    STAT_REGEN,

    STAT_ATTACK, /* a creature's own; for the hero, on top of the weapon's */
    STAT_RANGE,  /* likewise */
    STAT_WATER_RANGE,
    STAT_ATTACK_COST,
    STAT_MELEE_POWER,
    STAT_RANGED_POWER,
    STAT_FIRE_POWER,
    STAT_TYPE_DAMAGE, /* the first of TYPE_COUNT */
    STAT_DAMAGE_PERCENT = STAT_TYPE_DAMAGE + TYPE_COUNT,
    STAT_ARMOR_PENETRATION,
    STAT_LUCK,
    STAT_CRITICAL_PERCENT,
    STAT_RANGED_CRITICAL_PERCENT,

    STAT_DEFENSE, /* Armor Class for the hero, and a share off each blow for a creature */
    STAT_ARMOR_CLASS,
    STAT_PROTECTION,
    STAT_EVASION_PERCENT,
    STAT_BLOCK_PERCENT,
    STAT_RESISTANCE,
    STAT_BRACED_PERCENT, /* off all damage, in a round with no move */
    STAT_FIRE_PROTECTION_PERCENT,
    STAT_ABSORPTION,
    STAT_BLEEDING, /* added to each attack on the bearer */

    STAT_STEALTH,
    STAT_HEAD_START, /* rounds before enemies act */
    STAT_PARTY_SIZE,
    STAT_ALLY_DAMAGE,
    STAT_ALLY_SPEED,
    STAT_ALLY_HEALTH,
    STAT_LOOTING_PERCENT,
    STAT_RESOURCEFUL,
    STAT_EMERALD_PERCENT,

    /* The rest are on when above 0. */
    STAT_STEADY, /* cannot be pushed or pulled */
    STAT_SWIMS,
    STAT_CROSSES, /* passes over obstacles, and if a creature, through webs */
    STAT_SNOWSHOES,
    STAT_CONDUCTIVE,
    STAT_STUNNED,
    STAT_CONFUSED,
    STAT_INVISIBLE,
    STAT_ENDLESS_AMMO,
    STAT_RIPTIDE, /* goes with a thrown weapon */
    STAT_FIERY,
    STAT_SHOOTS,
    STAT_NEUTRAL, /* does nothing until one of its kind is hurt */
    STAT_ENRAGED,
    STAT_COUNT,
    NO_STAT = STAT_COUNT,
} stat_id;

enum {
    MAX_STAT = 10000,
    STAT_SLOTS = (STAT_COUNT + 15) / 16 * 16, /* so that a block is a whole number of vectors */
};

typedef struct stat_block {
    int16_t of[STAT_SLOTS];
} stat_block;

extern const char *const damage_type_names[TYPE_COUNT + 1];
extern const char *const stat_names[STAT_COUNT + 1];

/* No sum goes past MAX_STAT, either way. */
void stats_add(stat_block *restrict sum, const stat_block *restrict more);
void stats_add_times(stat_block *sum, const stat_block *more, int times);
