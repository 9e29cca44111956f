/* Help with the turn at hand. Neither call draws on the match's dice. */
#pragma once

#include "term/duel/prose.h"

/* What each attack and defence would cost, and what it would do on average. */
void duel_print_odds(const duel_voice *v, const duel_world *w);

/* The command that the best of the bots would give, in a player's words. */
duel_text duel_suggestion(const duel_voice *v, const duel_world *w);
