/* Effects: gaining them, their pulses, and their running out. */
#pragma once

#include "realtime/world.h"

/* Gives a lasting effect, with no event. A stronger dose, or a longer one as strong, takes over,
 * and a weaker one that lasts longer waits its turn. Returns whether the one in force changed. */
bool take_dose(const realtime_content *content, fighter *f, effect which, dose given);

/* Puts `next` in force, whatever was there or waiting, with no event. */
void replace_effect(const realtime_content *content, fighter *f, effect which, dose next);

/* Gives every effect of a food, a totem or a potion. `strength` is 1, but for the edge of a splash.
 * `giver` may be NULL. */
void give_doses(const world *w, fighter *f, const dose *doses, double strength,
                const fighter *giver);

/* Ends them all, but for the house's own. */
void clear_effects(const world *w, fighter *f);

void effects_tick(const world *w, fighter *f);
