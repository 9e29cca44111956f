/* Plays the hero, with the actions that a player has, and without seeing a roll before it is made.
 */
#pragma once

#include "tactics/action.h"
#include "tactics/hero/tuning.h"

/* Flat, and kept beside the battle. */
typedef struct hero_mind {
    random_stream dice;
} hero_mind;

void hero_mind_wake(hero_mind *mind, uint64_t seed);

/* The next action, which the rules will allow. */
action hero_decide(const battle *b, const hero_tuning *tuning, hero_mind *mind);
