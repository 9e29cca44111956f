#include "tactics/stats.h"

#include "tactics/grid.h"

const char *const damage_type_names[TYPE_COUNT + 1] = {
    [TYPE_SLASHING] = "slashing", [TYPE_CLEAVING] = "cleaving", [TYPE_BLUNT] = "blunt",
    [TYPE_WATER] = "water",       [TYPE_SPECIAL] = "special",   [TYPE_PET] = "pet",
    [TYPE_RANGED] = "ranged",     [TYPE_PHYSICAL] = "physical",
};

const char *const stat_names[STAT_COUNT + 1] = {
    [STAT_AP] = "ap",
    [STAT_SPEED] = "speed",
    [STAT_MAX_HEALTH] = "max-health",
    [STAT_VITALITY] = "vitality",
    [STAT_REGEN] = "regen",
    [STAT_ATTACK] = "attack",
    [STAT_RANGE] = "range",
    [STAT_WATER_RANGE] = "water-range",
    [STAT_ATTACK_COST] = "attack-cost",
    [STAT_MELEE_POWER] = "melee-power",
    [STAT_RANGED_POWER] = "ranged-power",
    [STAT_FIRE_POWER] = "fire-power",
    [STAT_TYPE_DAMAGE + TYPE_SLASHING] = "slashing-damage",
    [STAT_TYPE_DAMAGE + TYPE_CLEAVING] = "cleaving-damage",
    [STAT_TYPE_DAMAGE + TYPE_BLUNT] = "blunt-damage",
    [STAT_TYPE_DAMAGE + TYPE_WATER] = "water-damage",
    [STAT_TYPE_DAMAGE + TYPE_SPECIAL] = "special-damage",
    [STAT_TYPE_DAMAGE + TYPE_PET] = "pet-damage",
    [STAT_TYPE_DAMAGE + TYPE_RANGED] = "ranged-damage",
    [STAT_TYPE_DAMAGE + TYPE_PHYSICAL] = "physical-damage",
    [STAT_DAMAGE_PERCENT] = "damage-percent",
    [STAT_ARMOR_PENETRATION] = "armor-penetration",
    [STAT_LUCK] = "luck",
    [STAT_CRITICAL_PERCENT] = "critical-percent",
    [STAT_RANGED_CRITICAL_PERCENT] = "ranged-critical-percent",
    [STAT_DEFENSE] = "defense",
    [STAT_ARMOR_CLASS] = "armor-class",
    [STAT_PROTECTION] = "protection",
    [STAT_EVASION_PERCENT] = "evasion-percent",
    [STAT_BLOCK_PERCENT] = "block-percent",
    [STAT_RESISTANCE] = "resistance",
    [STAT_BRACED_PERCENT] = "braced-percent",
    [STAT_FIRE_PROTECTION_PERCENT] = "fire-protection-percent",
    [STAT_ABSORPTION] = "absorption",
    [STAT_BLEEDING] = "bleeding",
    [STAT_STEALTH] = "stealth",
    [STAT_HEAD_START] = "head-start",
    [STAT_PARTY_SIZE] = "party-size",
    [STAT_ALLY_DAMAGE] = "ally-damage",
    [STAT_ALLY_SPEED] = "ally-speed",
    [STAT_ALLY_HEALTH] = "ally-health",
    [STAT_LOOTING_PERCENT] = "looting-percent",
    [STAT_RESOURCEFUL] = "resourceful",
    [STAT_EMERALD_PERCENT] = "emerald-percent",
    [STAT_STEADY] = "steady",
    [STAT_SWIMS] = "swims",
    [STAT_CROSSES] = "crosses",
    [STAT_SNOWSHOES] = "snowshoes",
    [STAT_CONDUCTIVE] = "conductive",
    [STAT_STUNNED] = "stunned",
    [STAT_CONFUSED] = "confused",
    [STAT_INVISIBLE] = "invisible",
    [STAT_ENDLESS_AMMO] = "endless-ammo",
    [STAT_RIPTIDE] = "riptide",
    [STAT_FIERY] = "fiery",
    [STAT_SHOOTS] = "shoots",
    [STAT_NEUTRAL] = "neutral",
    [STAT_ENRAGED] = "enraged",
};

void stats_add(stat_block *restrict sum, const stat_block *restrict more)
{
    /* Two stats always fit in 16 bits, which lets the compiler add many at once. */
    for (int i = 0; i < STAT_SLOTS; i++) {
        int16_t total = (int16_t)(sum->of[i] + more->of[i]);
        total = (int16_t)(total > MAX_STAT ? MAX_STAT : total);
        sum->of[i] = (int16_t)(total < -MAX_STAT ? -MAX_STAT : total);
    }
}

void stats_add_times(stat_block *sum, const stat_block *more, int times)
{
    if (times == 1) {
        stats_add(sum, more);
        return;
    }
    for (int i = 0; i < STAT_SLOTS; i++)
        sum->of[i] = (int16_t)within(sum->of[i] + more->of[i] * times, -MAX_STAT, MAX_STAT);
}
