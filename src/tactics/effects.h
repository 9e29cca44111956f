/* Buffs and debuffs: putting them on, taking them off, and their timers. */
#pragma once

#include "tactics/unit.h"

typedef struct dose {
    int effect;
    int level, turns;
    int max_level, max_turns; /* if set, it adds to what is there as far as this */
} dose;

/* Without adding up, the higher level and the longer time are kept. `source` may be NULL. */
void unit_afflict(battle *b, const unit *source, unit *u, dose given);

void unit_cure(battle *b, unit *u, int effect);

/* Counts down one round. */
void unit_age_effects(battle *b, unit *u);

/* for (int effect; effects_take(&copy_of_active_effects, &effect);) */
static inline bool effects_take(uint64_t *effects, int *effect)
{
    if (!*effects)
        return false;
    *effect = __builtin_ctzll(*effects);
    *effects &= *effects - 1;
    return true;
}
