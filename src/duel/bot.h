/* The opponents' brain. It sees what a player is shown, and sends a player's commands. */
#pragma once

#include "duel/mind.h"

void duel_bot_wake(duel_mind *mind, const duel_wits *wits, random_stream dice);

/* Sets `technique` to the name of what the command carries out, or to NULL. */
duel_command duel_bot_decide(duel_mind *mind, const duel_world *w, const duel_fighter *self,
                             const char **technique);
