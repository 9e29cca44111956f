/* The kinds of mob, as mobs.yml gives them: bodies, ways, gear and drops. Their health and damage
 * are combat.yml's, by entity type. */
#pragma once

#include "mmo/realm/reading.h"
#include "realtime/kit.h"

enum { MAX_MOB_DROPS = 16, MAX_BOSS_PHASES = 8 };

typedef enum mob_temper {
    TEMPER_HOSTILE,
    TEMPER_NEUTRAL, /* until it, or one of its kind nearby, is hurt */
    TEMPER_PASSIVE, /* it runs */
    TEMPER_INERT,   /* it does nothing at all */
} mob_temper;

typedef struct mob_loot {
    item_stack stack; /* from 1 to its count are dropped */
    double chance;
} mob_loot;

typedef enum boss_move { MOVE_SLAM, MOVE_LEAP, MOVE_VOLLEY, MOVE_SUMMON } boss_move;

typedef struct boss_phase {
    const char *title, *cry;
    double below;             /* the share of its health at which it begins */
    LIST_OF(boss_move) moves; /* made in turn */
    int rest_ticks;           /* between them */
    dose effects[EFFECT_COUNT];
} boss_phase;

typedef struct boss_plan {
    LIST_OF(boss_phase) phases; /* none for an ordinary mob */
    int wind_up_ticks;
    double slam_blocks, slam_force, slam_push;
    int volley_arrows;
    double volley_force;
    const node *minion_name;
    int minion, minion_count, most_minions, minion_levels_below;
} boss_plan;

typedef struct mob_kind {
    const char *name, *title;
    game_name entity;
    mob_temper temper;
    double width, height, scale; /* the first two before the third */
    double pace, knockback_resistance;
    int vanilla_damage;
    double baby_chance, baby_pace;
    double sight_blocks;
    double reach_blocks; /* of a blow, between the two bodies; or the range of what it shoots */
    int attack_ticks;
    double aim_error_degrees;
    bool pounces;
    kit gear;
    LIST_OF(mob_loot) drops;
    boss_plan boss;
} mob_kind;

/* What a kind is where mobs.yml says nothing. */
extern const mob_kind plain_mob_kind;

typedef LIST_OF(mob_kind) bestiary;

/* Into a bestiary. The reader's context is as for kit_schema. */
read_function read_bestiary;

static inline bool kind_is_boss(const mob_kind *kind)
{
    return kind->boss.phases.count > 0;
}
