/* Eating and drinking, which take 32 ticks at a crawl: when it is safe, and making it so. */
#pragma once

#include "bots/mind.h"

/* Each returns whether the meal has this tick. */

/* Sees a meal through, once it has begun. */
bool go_on_eating(mind *m, thought *t);

/* Backs out of reach, and eats the slot's item there, if it has had none since its last hit. */
bool eat_at_leisure(mind *m, thought *t, int slot);

/* The same for an apple, however many it has had, if health is under the bot's own version of
 * `percent`. */
bool heal_with_apple(mind *m, thought *t, double percent);

/* Eats ordinary food in a lull, or at any cost when hunger is about to stop its sprint. */
bool stay_fed(mind *m, thought *t);

/* Whether the opponent is too far off, or too busy, to interrupt. */
bool is_a_lull(const mind *m, const thought *t);

/* Reports an apple that has been eaten. */
void notice_apple(const world *w, const fighter *self, const fray_event *event);
