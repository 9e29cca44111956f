/* One fight, with a person in one of its seats. */
#pragma once

#include "term/duel/console.h"
#include "term/duel/narration.h"

typedef struct duel_fight {
    duel_console *console;
    fray_match *match;
    duel_narrator narrator;
} duel_fight;

duel_fight duel_fight_of(duel_console *console, fray_match *match, int player);

/* Tells what happens until the player's turn. Returns false if no turn comes, as the fight is over
 * or the player is dead. */
bool duel_fight_advance(duel_fight *fight);

/* Reads and answers lines until one spends the turn, and returns that. NULL if the player leaves.
 */
const char *duel_fight_turn(duel_fight *fight);

void duel_fight_conclude(const duel_fight *fight);
