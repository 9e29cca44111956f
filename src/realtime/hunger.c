#include "realtime/hunger.h"

#include "realtime/damage.h"

enum { FAST_HEAL_TICKS = 10, SLOW_HEAL_TICKS = 80, STARVE_TICKS = 80, FOOD_TO_HEAL = 18 };

static const float exhaustion_per_food = 4;
static const float exhaustion_per_health = 6;

/* Starving takes health only while it is above this. */
static const float starves_down_to[] = {
    [GAME_EASY] = 10, [GAME_NORMAL] = 1, [GAME_HARD] = 0, [GAME_PEACEFUL] = INFINITY};

static void digest(hunger *h)
{
    if (h->exhaustion <= exhaustion_per_food)
        return;
    h->exhaustion -= exhaustion_per_food;
    if (h->saturation > 0)
        h->saturation = (float)greater(h->saturation - 1, 0);
    else if (h->food > h->lowest_food)
        h->food--;
}

static bool timer_rings(hunger *h, int period_ticks)
{
    if (++h->timer_ticks < period_ticks)
        return false;
    h->timer_ticks = 0;
    return true;
}

static void regenerate(const world *w, fighter *f, float exhaustion)
{
    heal(w, f, exhaustion / exhaustion_per_health);
    exhaust(f, exhaustion);
}

void hunger_tick(const world *w, fighter *f)
{
    hunger *h = &f->hunger;
    digest(h);
    bool wounded = f->health < f->max_health && !w->state->house.no_regeneration;
    if (wounded && h->food >= MAX_FOOD && h->saturation > 0) {
        if (timer_rings(h, FAST_HEAL_TICKS))
            regenerate(w, f, (float)lesser(h->saturation, exhaustion_per_health));
    } else if (wounded && h->food >= FOOD_TO_HEAL) {
        if (timer_rings(h, SLOW_HEAL_TICKS))
            regenerate(w, f, exhaustion_per_health);
    } else if (h->food == 0) {
        if (timer_rings(h, STARVE_TICKS) && f->health > starves_down_to[w->setup->difficulty])
            hurt(w, f, &(blow){.cause = CAUSE_STARVATION, .amount = 1});
    } else {
        h->timer_ticks = 0;
    }
}
