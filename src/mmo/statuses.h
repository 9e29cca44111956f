/* Bleed, Weaken and Slow: their stacks, and how they run out. */
#pragma once

#include "mmo/layer.h"

/* Adds a stack, up to the limit, and refreshes the time as the settings say. */
void mmo_inflict(const world *w, fighter *victim, mmo_status which, const fighter *source);

/* With no events. */
void mmo_clear_statuses(const world *w, const fighter *f);

/* Returns whether any is left. */
bool mmo_statuses_tick(const world *w, fighter *f);
