/* Plays the hero, with the actions that a player has, and without seeing a roll before it is made
 * or an enemy who is concealed. docs/tactics-hero.md says how. */
#pragma once

#include "tactics/hero/hunch.h"
#include "tactics/hero/planner.h"

/* What holds for one turn. */
typedef struct turn_memory {
    int round; /* plus 1 */
    int actions;
    bool rooted;
    bool has_errand;
    int ap_spent; /* when the errand was chosen */
    errand task;
    planner_notes notes;
} turn_memory;

/* How long it is since the enemies' health last fell. */
typedef struct headway {
    int health;
    int idle_rounds;
} headway;

/* Flat, and kept beside the battle. Wake it for each battle. */
typedef struct hero_mind {
    random_stream dice;
    headway against_all, against_cast; /* the second leaves out summoned creatures */
    turn_memory turn;
    hunch hunch;
    kit kit;
} hero_mind;

void hero_mind_wake(hero_mind *mind, uint64_t seed);

/* The next action, which the rules will allow. It leaves the battle as it found it. Allocates
 * nothing, and takes under 64 KiB of stack beyond what the rules do. */
action hero_decide(battle *b, const hero_tuning *tuning, hero_mind *mind);

/* Decides, and applies the action. */
void hero_act(battle *b, const hero_tuning *tuning, hero_mind *mind);
