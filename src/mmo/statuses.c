#include "mmo/statuses.h"

#include "mmo/pipeline.h"
#include "realtime/effects.h"

static int refreshed_end(const mmo_status_traits *traits, const mmo_affliction *had, int now)
{
    if (had->stacks == 0 || traits->refresh == MMO_REFRESH_RESET)
        return now + traits->duration_ticks;
    if (traits->refresh == MMO_REFRESH_KEEP)
        return had->end_tick;
    return (int)lesser(had->end_tick + traits->duration_ticks,
                       now + traits->duration_ticks * MMO_MOST_DURATIONS);
}

static void report(const world *w, const fighter *victim, mmo_status which, const fighter *source)
{
    const mmo_affliction *has = &mmo_seat_of(w, victim)->statuses[which];
    mmo_report(w, source, victim,
               (fray_mmo_event){mmo_status_names[which], .kind = FRAY_MMO_STATUS,
                                .ticks = has->stacks > 0 ? has->end_tick - world_now(w) : 0,
                                .stacks = has->stacks});
}

/* Through the game's own effect, since that is how a client is made to walk slowly. */
static void slow_down(const world *w, fighter *victim, const mmo_affliction *slow,
                      const fighter *source)
{
    dose doses[EFFECT_COUNT] = {0};
    doses[EFFECT_SLOWNESS] =
        (dose){(uint8_t)(slow->stacks * mmo_settings_of(w)->statuses.slow_levels),
               slow->end_tick - world_now(w) + 1};
    give_doses(w, victim, doses, 1, source);
}

void mmo_inflict(const world *w, fighter *victim, mmo_status which, const fighter *source)
{
    const mmo_status_settings *settings = &mmo_settings_of(w)->statuses;
    mmo_seat *seat = mmo_seat_of(w, victim);
    mmo_affliction *has = &seat->statuses[which];
    int now = world_now(w);
    *has = (mmo_affliction){
        .stacks = (int)lesser(has->stacks + 1, settings->of[which].max_stacks),
        .end_tick = refreshed_end(&settings->of[which], has, now),
        .pulse_tick = has->stacks > 0 ? has->pulse_tick : now + settings->bleed_interval_ticks,
        .source = source->id,
    };
    mmo_set_needs_tick(w, victim, true);
    report(w, victim, which, source);
    if (which == MMO_SLOW)
        slow_down(w, victim, has, source);
}

void mmo_clear_statuses(const world *w, const fighter *f)
{
    mmo_seat *seat = mmo_seat_of(w, f);
    memset(seat->statuses, 0, sizeof seat->statuses);
}

/* It has no part in the invulnerability window, and meets no defence but absorption. */
static void pulse(const world *w, fighter *victim, mmo_affliction *bleed)
{
    const mmo_status_settings *settings = &mmo_settings_of(w)->statuses;
    const fighter *cause = world_find(w, bleed->source);
    float damage = (float)(settings->bleed_damage * bleed->stacks);
    bleed->pulse_tick = world_now(w) + settings->bleed_interval_ticks;
    unsigned rules = mmo_place_of(w, victim).rules;
    bool spared = rules & (MMO_SAFE_ZONE | MMO_DISABLE_CUSTOM_COMBAT) ||
                  (cause && mmo_rule_against(w, rules, cause, victim));
    if (damage > 0 && !spared)
        wound(w, victim, &(blow){CAUSE_BLEEDING, damage, .attacker = cause}, damage, damage, true);
}

bool mmo_statuses_tick(const world *w, fighter *f)
{
    mmo_affliction *statuses = mmo_seat_of(w, f)->statuses;
    bool any_left = false;
    for (mmo_status which = 0; which < MMO_STATUSES; which++) {
        mmo_affliction *has = &statuses[which];
        if (has->stacks == 0)
            continue;
        bool is_on = mmo_status_is_on(mmo_settings_of(w), which);
        if (which == MMO_BLEED && is_on && world_now(w) >= has->pulse_tick)
            pulse(w, f, has);
        if (!is_alive(f))
            return false;
        if (!is_on || world_now(w) >= has->end_tick) {
            *has = (mmo_affliction){0};
            report(w, f, which, NULL);
        }
        any_left |= has->stacks > 0;
    }
    return any_left;
}
