/* Exhaustion, food, natural regeneration and starving. */
#pragma once

#include "realtime/world.h"

static inline void exhaust(fighter *f, float amount)
{
    const float most = 40;
    f->hunger.exhaustion = clamp_float(f->hunger.exhaustion + amount, 0, most);
}

void hunger_tick(const world *w, fighter *f);
