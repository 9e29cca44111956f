/* Combat XP, levels and the three skills. */
#pragma once

#include "mmo/layer.h"

/* Where so much XP stands on a curve: for an XP bar. */
typedef struct mmo_standing {
    int level;
    int64_t into;   /* this level */
    int64_t needed; /* to cross it; 0 at the top */
} mmo_standing;

mmo_standing mmo_standing_on(const mmo_curve *curve, int64_t xp);

/* The total at which a level is reached. */
int64_t mmo_xp_at_level(const mmo_curve *curve, int level);

/* Sets a seat's levels from its progress, with no events. */
void mmo_settle_levels(const mmo_settings *settings, mmo_seat *seat);

/* Pays a player for a death, if every rule allows. The death hook does this for the killer, and a
 * host may for those who shared a boss. It makes at most two events. */
void mmo_reward_kill(const world *w, fighter *player, const fighter *victim);

/* Strength for the attacker and Defense for the victim. */
void mmo_train(const world *w, fighter *attacker, fighter *victim, double health_lost);

/* Marks the patch under a player. Returns whether it was new. */
bool mmo_mark_ground(mmo_progress *progress, vec3 at);
void mmo_explore(const world *w, fighter *player);
