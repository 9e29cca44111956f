/* The `duel` rule set. A step is one turn or one landing, after which the clock moves on to the
 * next of either. */
#pragma once

#include "core/match.h"
#include "duel/mind.h"
#include "duel/setup.h"

extern const ruleset duel_rules;

size_t duel_state_bytes(int fighters);

const duel_setup *duel_setup_of(const fray_match *match);
duel_world duel_world_of(const fray_match *match);
duel_mind *duel_mind_of(const fray_match *match, int fighter);

/* Whose turn the next step is, or FRAY_NOBODY if something else comes first. */
int duel_whose_turn(const fray_match *match);

/* Whether the next step is that fighter's turn, and it has no command yet. */
bool duel_awaits_command(const fray_match *match, int fighter);

/* Gives a fighter of a match that has not begun to a person. There is then no time limit, and bots
 * play the parts that a script would have. */
void duel_take_over(fray_match *match, int fighter);

/* Works out what comes next, after the clock and the fighters have been set from outside. */
void duel_reschedule(fray_match *match);
