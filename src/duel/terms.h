/* The fixed terms of a duel, and their names. Each list of names ends in NULL. */
#pragma once

#include "core/integers.h"

enum { DUEL_NONE = -1 };

typedef enum duel_attack {
    DUEL_SLASH,
    DUEL_STAB,
    DUEL_CHOP,
    DUEL_CRUSH,
    DUEL_SHOOT,
    DUEL_ATTACKS
} duel_attack;
extern const char *const duel_attack_names[];

/* Nearest first. No weapon reaches DUEL_FAR. */
typedef enum duel_band {
    DUEL_KNIFE,
    DUEL_SWORD,
    DUEL_LANCE,
    DUEL_BOW,
    DUEL_FAR,
    DUEL_BANDS
} duel_band;
extern const char *const duel_band_names[];

/* A cell is row * 3 + column, from high-left. A dodge is named by the cell to which it moves the
 * body's centre, so DUEL_CENTRE is no dodge at all. */
enum { DUEL_HIGH, DUEL_MID, DUEL_LOW };
enum { DUEL_SIDE = 3, DUEL_CELLS = 9, DUEL_CENTRE = 4 };
extern const char *const duel_cell_names[];
extern const char *const duel_dodge_names[];

static inline int duel_row(int cell)
{
    return cell / DUEL_SIDE;
}

static inline int duel_column(int cell)
{
    return cell % DUEL_SIDE;
}

enum { DUEL_RIGHT, DUEL_LEFT, DUEL_HANDS };
extern const char *const duel_hand_names[];

enum { DUEL_INNER, DUEL_MIDDLE, DUEL_OUTER, DUEL_LAYERS };
extern const char *const duel_layer_names[];

typedef enum duel_balance { DUEL_BALANCED, DUEL_WEIGHTED, DUEL_DRAWN, DUEL_BALANCES } duel_balance;
extern const char *const duel_balance_names[];

enum { DUEL_STRENGTH, DUEL_AGILITY, DUEL_WISDOM, DUEL_PERCEPTION, DUEL_STATS };
enum { DUEL_AVERAGE_STAT = 10 };
extern const char *const duel_stat_names[];

/* A small weapon's skill for the left hand follows that for the right. */
typedef enum duel_skill {
    DUEL_SKILL_ARCHERY,
    DUEL_SKILL_BLOCK,
    DUEL_SKILL_DODGE,
    DUEL_SKILL_LARGE_BALANCED,
    DUEL_SKILL_LARGE_WEIGHTED,
    DUEL_SKILL_SMALL_BALANCED_RIGHT,
    DUEL_SKILL_SMALL_BALANCED_LEFT,
    DUEL_SKILL_SMALL_WEIGHTED_RIGHT,
    DUEL_SKILL_SMALL_WEIGHTED_LEFT,
    DUEL_SKILLS
} duel_skill;
enum { DUEL_MAX_LEVEL = 20 };
extern const char *const duel_skill_names[];

enum { DUEL_DIFFICULTIES = 4, DUEL_NORMAL = 1 };
extern const char *const duel_difficulty_names[];
