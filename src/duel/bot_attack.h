/* A bot's choice of attack, and of the distance to make it from. */
#pragma once

#include "duel/mind.h"

/* Brings the mind's repertoire up to date. */
void duel_bot_size_up(duel_thought *t);

/* The damage for the time of that hand's best attack on the foe, to compare with another's. */
int64_t duel_bot_worth_of_hand(const duel_thought *t, int hand);

/* The best attack that reaches, can be paid for and takes at most `max_ticks`, or no command. */
duel_command duel_bot_attack(duel_thought *t, int max_ticks);

/* The attack that it would most like to make from the right distance, or NULL if it has none. */
static inline const duel_option *duel_bot_favourite(const duel_thought *t)
{
    const duel_repertoire *known = &t->mind->repertoire;
    return known->count > 0 ? &known->options[known->favourite] : NULL;
}
