/* Turns a command into an action: fills in what was left open, and prices it. */
#pragma once

#include "duel/fighter.h"

/* Returns why the command is refused, or NULL with the action in `out`. It changes nothing. */
const char *duel_plan(const duel_world *w, const duel_fighter *f, const duel_command *command,
                      duel_action *out);

/* Why that hand cannot make that attack now, or NULL if it can. Stamina is not considered. */
const char *duel_why_no_attack(const duel_content *content, const duel_fighter *f, int hand,
                               int attack);
