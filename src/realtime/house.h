/* Applying the house rules: restocking, taking a bot's blocks back, standing effects, the count. */
#pragma once

#include "realtime/world.h"

/* Notes a fighter's supplies as what restocking goes back to, and gives the standing effects. It
 * makes no events, so it can be called between ticks; the same goes for the next two. */
void house_welcome(const world *w, fighter *f);

/* Replaces the rules, and their standing effects. Counts of hits start again. */
void house_adopt(const world *w, const house_rules *rules);

/* Takes back the blocks that are on loan to a fighter, and disowns the rest. */
void house_see_off(const world *w, const fighter *f);

/* The rules call these when the thing has happened. */
void house_note_hit(const world *w, const fighter *attacker, const fighter *victim, bool counts);
void house_note_block(const world *w, const fighter *placer, cell at);
void house_note_throw(const world *w, fighter *thrower, item_stack thrown);

/* The team that is alone in the lead with enough hits to win, or FRAY_NOBODY. */
int house_winner_on_hits(const world *w);

static inline bool house_has_chores(const world *w)
{
    const house_rules *house = &w->state->house;
    return house->restock_ticks | house->wind_charge_return_ticks | w->around->loan_count;
}

void house_tick(const world *w);
