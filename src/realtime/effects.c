#include "realtime/effects.h"

#include "realtime/damage.h"
#include "realtime/knockback.h"

enum { REGENERATION_TICKS = 50, LONGEST_DROPPED_TICKS = 20, MOST_DOUBLINGS = 16 };

static bool outlasts(dose a, dose b)
{
    return b.ticks != FOREVER && (a.ticks == FOREVER || a.ticks > b.ticks);
}

static void put_in_force(fighter *f, effect which, dose now)
{
    bool ticks = now.level > 0 && (now.ticks != FOREVER || which == EFFECT_REGENERATION);
    f->effects[which] = now;
    f->ticking_effects = (uint16_t)((f->ticking_effects & ~(1 << which)) | ticks << which);
}

static void report(const world *w, const fighter *f, effect which, const fighter *giver)
{
    world_report(w, FRAY_EVENT_EFFECT, giver, f)->effect =
        (fray_effect_event){effect_names[which], f->effects[which].level, f->effects[which].ticks};
}

bool take_dose(const realtime_content *content, fighter *f, effect which, dose given)
{
    if (given.level == 0)
        return false;
    dose had = f->effects[which];
    bool takes_over = given.level > had.level || (given.level == had.level && outlasts(given, had));
    dose winner = takes_over ? given : had;
    dose loser = takes_over ? had : given;
    dose *dormant = &f->dormant_effects[which];
    if (loser.level > 0 && outlasts(loser, winner) &&
        (dormant->level == 0 || outlasts(loser, *dormant)))
        *dormant = loser;
    put_in_force(f, which, winner);
    if (which == EFFECT_ABSORPTION)
        f->absorption = (float)greater(f->absorption, scaled(content->effects[which], given.level));
    return takes_over;
}

static int doublings(int level)
{
    return (int)lesser(level - 1, MOST_DOUBLINGS);
}

static void act_at_once(const world *w, fighter *f, effect which, int level, double strength,
                        const fighter *giver)
{
    double full = scaled(w->content->effects[which], level) * (double)(1 << doublings(level));
    float amount = (float)floor(strength * full + 0.5);
    if (which == EFFECT_INSTANT_HEALTH)
        heal(w, f, amount);
    else if (hurt(w, f, &(blow){CAUSE_MAGIC, amount, .attacker = giver}) == HURT_FRESH && giver &&
             giver != f)
        deliver_knockback(w, giver, f, pushed_by_hit(w, giver, f));
}

void give_doses(const world *w, fighter *f, const dose *doses, double strength,
                const fighter *giver)
{
    for (effect which = 0; which < EFFECT_INSTANT_HEALTH; which++) {
        dose given = doses[which];
        if (strength < 1 && given.ticks != FOREVER) {
            given.ticks = (int)floor(strength * given.ticks + 0.5);
            if (given.ticks <= LONGEST_DROPPED_TICKS)
                continue;
        }
        if (take_dose(w->content, f, which, given))
            report(w, f, which, giver);
    }
    for (effect which = EFFECT_INSTANT_HEALTH; which < EFFECT_COUNT; which++)
        if (doses[which].level > 0)
            act_at_once(w, f, which, doses[which].level, strength, giver);
}

void replace_effect(const realtime_content *content, fighter *f, effect which, dose next)
{
    put_in_force(f, which, next);
    f->dormant_effects[which] = (dose){0};
    if (which == EFFECT_ABSORPTION)
        f->absorption = (float)lesser(f->absorption, effect_value(content, f, which));
}

static void give_way(const world *w, fighter *f, effect which, dose next)
{
    replace_effect(w->content, f, which, next);
    report(w, f, which, NULL);
}

void clear_effects(const world *w, fighter *f)
{
    for (effect which = 0; which < EFFECT_COUNT; which++)
        if (f->effects[which].level > 0)
            give_way(w, f, which, w->state->house.effects[which]);
}

static void regenerate(const world *w, fighter *f)
{
    dose has = f->effects[EFFECT_REGENERATION];
    int period = REGENERATION_TICKS >> doublings(has.level);
    int clock = has.ticks == FOREVER ? world_now(w) : has.ticks;
    if (period == 0 || clock % period == 0)
        heal(w, f, effect_value(w->content, f, EFFECT_REGENERATION));
}

/* Returns whether that was its last tick. */
static bool runs_out(dose *d)
{
    return d->ticks != FOREVER && --d->ticks == 0;
}

void effects_tick(const world *w, fighter *f)
{
    if (f->effects[EFFECT_REGENERATION].level > 0)
        regenerate(w, f);
    for (unsigned rest = f->ticking_effects; rest; rest &= rest - 1) {
        effect which = (effect)__builtin_ctz(rest);
        if (runs_out(&f->dormant_effects[which]))
            f->dormant_effects[which] = (dose){0};
        if (runs_out(&f->effects[which]))
            give_way(w, f, which, f->dormant_effects[which]);
    }
}
