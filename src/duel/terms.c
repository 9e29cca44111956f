#include "duel/terms.h"

#include <stddef.h>

const char *const duel_attack_names[] = {"slash", "stab", "chop", "crush", "shoot", NULL};
const char *const duel_band_names[] = {"knife", "sword", "lance", "bow", "far", NULL};
const char *const duel_hand_names[] = {"right", "left", NULL};
const char *const duel_layer_names[] = {"inner", "middle", "outer", NULL};
const char *const duel_balance_names[] = {"balanced", "weighted", "bow", NULL};
const char *const duel_stat_names[] = {"strength", "agility", "wisdom", "perception", NULL};
const char *const duel_difficulty_names[] = {"easy", "normal", "hard", "expert", NULL};

/* clang-format off */
const char *const duel_cell_names[] = {
    "high-left", "high", "high-right",
    "mid-left",  "mid",  "mid-right",
    "low-left",  "low",  "low-right",
    NULL,
};

const char *const duel_dodge_names[] = {
    "jump left",  "jump",  "jump right",
    "dodge left", "stand", "dodge right",
    "duck left",  "duck",  "duck right",
    NULL,
};

const char *const duel_skill_names[] = {
    "archery", "block", "dodge",
    "large-balanced", "large-weighted",
    "small-balanced-right", "small-balanced-left",
    "small-weighted-right", "small-weighted-left",
    NULL,
};
/* clang-format on */
