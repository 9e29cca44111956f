/* What actions cost in time and stamina, and how soon the next turn comes. */
#pragma once

#include "duel/fighter.h"

/* With what that hand wields. */
duel_effort duel_attack_effort(const duel_content *content, const duel_fighter *f, int hand,
                               int attack);

/* Of any other action. For a rest, the stamina is what it gives back, as a negative cost. */
duel_effort duel_effort_of(const duel_content *content, const duel_fighter *f, duel_verb verb);

/* The AP that it gains in a tick. */
int duel_wisdom(const duel_content *content, const duel_fighter *f);

/* The ticks from the landing of an action that took `ticks` to the fighter's next turn. */
int duel_recovery_ticks(const duel_world *w, const duel_fighter *f, int ticks);

/* Spends the turn on an action that takes `ticks`, and sets the next. */
void duel_spend_turn(duel_world *w, duel_fighter *f, int ticks);

/* The ticks for which a guard that took `ticks` holds, which is until the next turn. */
int duel_guard_ticks(const duel_world *w, const duel_fighter *f, int ticks);

/* Puts off the next turn of a fighter whose Wisdom has just fallen from `former_wisdom`. */
void duel_slow_recovery(const duel_world *w, duel_fighter *f, int former_wisdom);
