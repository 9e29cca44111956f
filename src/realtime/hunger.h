/* Exhaustion, food, natural regeneration and starving. */
#pragma once

#include "core/integers.h"
#include "realtime/world.h"

static inline void exhaust(fighter *f, float amount)
{
    const float most = 40;
    float sum = f->hunger.exhaustion + amount;
    f->hunger.exhaustion = sum < most ? sum : most; /* lesser would convert it twice */
}

static inline void feed(fighter *f, int food, float saturation)
{
    hunger *h = &f->hunger;
    h->food = least(h->food + food, MAX_FOOD);
    h->saturation = clamp_float(h->saturation + saturation, 0, (float)h->food);
}

/* For one who is alive. */
void hunger_tick(const world *w, fighter *f);
