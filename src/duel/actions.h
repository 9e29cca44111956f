/* Beginning an action, and landing it when its wind-up is over. */
#pragma once

#include "duel/fighter.h"

/* Carries out a command in the fighter's turn. A refusal is reported, changes nothing, and
 * returns false. */
bool duel_obey(duel_world *w, duel_fighter *f, const duel_command *command);

/* Of actions due on one tick, those of lower rank land first: guards, then steps, then blows. */
int duel_landing_rank(duel_verb verb);
void duel_land(duel_world *w, duel_fighter *f);
