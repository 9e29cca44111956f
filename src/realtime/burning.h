/* Catching fire, burning, and touching lava, fire and water. */
#pragma once

#include "realtime/world.h"

/* Fire Protection shortens it, and a longer burn is not cut short. `by` may be NULL. */
void ignite(const world *w, fighter *f, int ticks, const fighter *by);

void burning_tick(const world *w, fighter *f);
