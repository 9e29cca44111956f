/* The shared brain. It sees late, aims imperfectly, and acts only by queueing a player's commands.
 */
#pragma once

#include "bots/mind.h"

void brain_wake(mind *m, const bot_tuning *tuning, const combat_model *model, double skill,
                random_stream random);
void brain_set_skill(mind *m, double skill);

/* Changes its way of fighting, and drops whatever the old one had under way. */
void brain_set_model(mind *m, const combat_model *model);

/* Before a tick: queues this tick's commands. */
void brain_decide(mind *m, const world *w, const fighter *self);

/* After it: learns from the events, and reports the techniques that came off. */
void brain_review(mind *m, const world *w, const fighter *self);
