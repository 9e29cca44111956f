/* What makes one bot differ from another: its skill, which sets human limits, and its mode. */
#pragma once

#include "realtime/house_rules.h"
#include "realtime/kit.h"

/* Each can be set under `advanced`. None changes reach, damage, speed or knockback. */
typedef enum trait {
    TRAIT_REACTION_MS,
    TRAIT_TURN_DEGREES,
    TRAIT_AIM_ERROR_DEGREES,
    TRAIT_RANGE_ERROR_BLOCKS,
    TRAIT_CLICK_DELAY_MS,
    TRAIT_PATIENCE,
    TRAIT_SWAP_MS,
    TRAIT_FUMBLE_CHANCE,
    TRAIT_SPACING_BLOCKS,
    TRAIT_STRAFE_CHANCE,
    TRAIT_W_TAP_CHANCE,
    TRAIT_S_TAP_CHANCE,
    TRAIT_JUMP_RESET_CHANCE,
    TRAIT_SHIELD_CHANCE,
    TRAIT_SHIELD_HOLD_MS,
    TRAIT_SAFE_DISTANCE_BLOCKS,
    TRAIT_RETREAT_MS,
    TRAIT_DOUBLE_POT_HEALTH,
    TRAIT_EAT_BELOW_FOOD,
    TRAIT_COUNT,
} trait;

enum { MAX_REACTION_MS = 1000, MAX_PING_MS = 500 };

typedef enum dummy { DUMMY_OFF, DUMMY_STAND, DUMMY_BLOCK, DUMMY_STRAFE, DUMMY_COUNT } dummy;

/* NULL-terminated. */
extern const char *const dummy_names[];

/* A trait at the two ends of the skill scale. It runs in a straight line between them. */
typedef struct trait_range {
    double at_lowest, at_highest;
} trait_range;

/* The keys of `advanced` that no difficulty changes. */
typedef struct mode_settings {
    dummy dummy;
    int ping_ms;
    /* Two flaws that an owner can give a bot on purpose. */
    float swing_charge;
    bool sprint_resets;
    bool techniques; /* without them, a bot of any mode fights as STYLE_PLAIN does */
    struct pot_settings {
        double apple_percent, potion_percent;
        bool enchanted_apples;
    } pot;
    struct uhc_settings {
        double apple_percent;
        bool cobweb, lava, water;
    } uhc;
    struct crystal_settings {
        double range_blocks, self_preservation_percent;
        bool anchor, trap, ender_pearls, break_blocks;
    } crystal;
} mode_settings;

typedef struct bot_tuning {
    trait_range traits[TRAIT_COUNT];
    mode_settings settings;
    float speed_multiplier;
} bot_tuning;

typedef enum difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_EXPERT,
    DIFFICULTY_COUNT,
} difficulty;

/* NULL-terminated. */
extern const char *const difficulty_names[];

/* Which file of styles/ a mode adds to the brain. */
typedef enum style {
    STYLE_PLAIN,
    STYLE_POT,
    STYLE_UHC,
    STYLE_CRYSTAL,
    STYLE_MACE,
    STYLE_BOXING,
    STYLE_COUNT,
} style;

/* How a mode fights. */
typedef struct combat_model {
    style style;
    bool stays_grounded; /* no jump for a crit or a jump reset */
    double crit_chance;
    double reach_factor; /* times the distance that the bot likes to hold */
    double orbit_bias;   /* times the chance that it circles */
} combat_model;

typedef struct bot_mode {
    const char *name;
    combat_model model;
    kit kit;
    house_rules house;
} bot_mode;

/* The first mode is NONE. */
enum { MODE_NONE = 0 };

typedef struct bot_content {
    double skills[DIFFICULTY_COUNT]; /* from 0 to 1 */
    LIST_OF(bot_mode) modes;
    bot_tuning advanced;
} bot_content;

/* The reader's context is as for kit_schema. */
extern const schema bot_content_schema;

/* Reads only the keys that are given, so it can be laid over tuning that was read before. */
extern const schema bot_tuning_schema;

/* How late its knockback comes: its ping, to the nearest tick. */
static inline int lag_ticks_of(const mode_settings *settings)
{
    return (settings->ping_ms * FRAY_TICKS_PER_SECOND + 500) / 1000;
}

static inline double trait_at(trait_range range, double skill)
{
    return range.at_lowest + (range.at_highest - range.at_lowest) * skill;
}
