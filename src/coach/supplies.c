/* Pots, meals and totems. */
#include "coach/watch.h"

#include <string.h>

enum { POT_RUN_TICKS = 30 }; /* a pot this soon after another is part of the same heal */

static const double late_health_share = 0.35;
static const double wasted_share = 0.5; /* of a pot's healing */
static const double unsafe_meal_blocks = 3;
static const double slow_retotem_seconds = 1.5;

/* An estimate of the health put at risk in each second without a totem. */
static const double bare_cost_per_second = 4;

/* What a direct hit of the potion heals. */
static double healing_of(const realtime_content *content, const potion_type *potion)
{
    int level = potion->doses[EFFECT_INSTANT_HEALTH].level;
    return level > 0 ? ldexp(scaled(content->effects[EFFECT_INSTANT_HEALTH], level), level - 1) : 0;
}

static bool is_pot(const realtime_content *content, const item_stack *stack)
{
    return type_of(content, stack)->kind == ITEM_SPLASH_POTION &&
           healing_of(content, &content->potions.items[stack->potion]) > 0;
}

static bool is_totem(const realtime_content *content, const item_stack *stack)
{
    return type_of(content, stack)->kind == ITEM_TOTEM;
}

static bool heals_when_eaten(const item_type *type)
{
    return type->kind == ITEM_FOOD && type->doses[EFFECT_REGENERATION].level > 0;
}

static bool is_apple(const realtime_content *content, const item_stack *stack)
{
    return heals_when_eaten(type_of(content, stack));
}

static int count_carried(const watch *w,
                         bool (*matches)(const realtime_content *, const item_stack *))
{
    int count = 0;
    for (const item_stack *stack = w->self->slots; stack < w->self->slots + SLOT_COUNT; stack++)
        count += matches(w->world->content, stack) ? stack->count : 0;
    return count;
}

void supplies_begin(const watch *w)
{
    w->notes->supplies = (supply_notes){
        .has_pots = count_carried(w, is_pot) > 0,
        .has_apples = count_carried(w, is_apple) > 0,
        .has_totems = count_carried(w, is_totem) > 0,
        .health = w->self->health,
        .last_pot_tick = w->tick - POT_RUN_TICKS - 1,
    };
}

static void judge_timing(const watch *w)
{
    supply_notes *s = &w->notes->supplies;
    double short_by = late_health_share * w->notes->max_health - s->health;
    tally_add(&s->pot_health, s->health);
    note_chance(w->notes, HABIT_LATE_POTS, short_by > 0,
                (lapse){s->health, .cost_health = 2 + short_by});
    if (short_by > 0)
        note_moment(w->notes, MOMENT_LATE_POT, (weighed_moment){w->tick, s->health, short_by});
}

static void note_splash(const watch *w, const fray_event *splash)
{
    const realtime_content *content = w->world->content;
    supply_notes *s = &w->notes->supplies;
    double full = healing_of(
        content, &content->potions.items[TABLE_FIND(content->potions, splash->splash.potion)]);
    if (full == 0)
        return;
    double waste = full;
    for (const fray_event *e = splash + 1;
         e == watch_next_effect(w, e - 1) && e->type == FRAY_EVENT_HEAL; e++)
        if (!watch_is_opponent(w, e->target))
            waste -= e->heal.amount;
    waste = greater(waste, 0);
    s->pots++;
    s->pot_waste += waste;
    bool is_wasted = waste > wasted_share * full;
    note_chance(w->notes, HABIT_WASTED_POTS, is_wasted, (lapse){waste, .cost_health = waste});
    if (is_wasted)
        note_moment(w->notes, MOMENT_WASTED_POT, (weighed_moment){w->tick, waste, waste});
    if (w->tick - s->last_pot_tick > POT_RUN_TICKS)
        judge_timing(w);
    s->last_pot_tick = w->tick;
}

static void judge_meal(const watch *w)
{
    supply_notes *s = &w->notes->supplies;
    bool lapsed = s->meal_gap_blocks < unsafe_meal_blocks && s->meal_damage > 0;
    note_chance(w->notes, HABIT_EATS_IN_REACH, lapsed,
                (lapse){s->meal_damage, .cost_health = s->meal_damage});
    if (lapsed)
        note_moment(w->notes, MOMENT_HIT_EATING,
                    (weighed_moment){s->meal_tick, s->meal_damage, s->meal_damage});
}

static void note_use(const watch *w, const fray_use_event *use)
{
    const realtime_content *content = w->world->content;
    supply_notes *s = &w->notes->supplies;
    const item_type *type = &content->items.items[TABLE_FIND(content->items, use->item)];
    if (type->kind != ITEM_FOOD)
        return;
    if (use->stage == FRAY_USE_BEGUN) {
        s->is_eating = true;
        s->meal_tick = w->tick;
        s->meal_gap_blocks = watch_gap_blocks(w);
        s->meal_damage = 0;
    } else if (s->is_eating) {
        s->apples += use->stage == FRAY_USE_FINISHED && heals_when_eaten(type);
        s->is_eating = false;
        /* A key let go a little late begins a meal that was never meant. */
        if (use->stage == FRAY_USE_FINISHED || s->meal_damage > 0)
            judge_meal(w);
    }
}

static double seconds_bare(const watch *w)
{
    return (double)(w->tick - w->notes->supplies.pop_tick) / FRAY_TICKS_PER_SECOND;
}

static void judge_retotem(const watch *w, double cost_health)
{
    supply_notes *s = &w->notes->supplies;
    double seconds = seconds_bare(w);
    bool slow = seconds > slow_retotem_seconds;
    s->lacks_totem = false;
    note_chance(w->notes, HABIT_SLOW_RETOTEM, slow, (lapse){seconds, .cost_health = cost_health});
    if (slow)
        note_moment(w->notes, MOMENT_SLOW_RETOTEM, (weighed_moment){s->pop_tick, seconds, seconds});
}

/* One who dies in the middle of a heal, or just after a pop, was not too slow but outfought. */
static void note_death(const watch *w, const char *cause)
{
    notebook *notes = w->notes;
    int pots = count_carried(w, is_pot);
    int totems = count_carried(w, is_totem);
    if (strcmp(cause, "void") == 0)
        return;
    if (pots > 0)
        note_moment(notes, MOMENT_DIED_WITH_POTS, (weighed_moment){w->tick, pots, 1});
    if (pots > 0 && w->tick - notes->supplies.last_pot_tick > POT_RUN_TICKS)
        note_chance(notes, HABIT_LATE_POTS, true, (lapse){.cost_health = notes->max_health});
    if (totems > 0)
        note_moment(notes, MOMENT_DIED_WITH_TOTEMS, (weighed_moment){w->tick, totems, 1});
    if (notes->supplies.lacks_totem && seconds_bare(w) > slow_retotem_seconds)
        judge_retotem(w, notes->max_health);
}

void supplies_notice(const watch *w, const fray_event *event)
{
    supply_notes *s = &w->notes->supplies;
    if (event->source == w->notes->seat && event->type == FRAY_EVENT_SPLASH)
        note_splash(w, event);
    if (event->source == w->notes->seat && event->type == FRAY_EVENT_USE)
        note_use(w, &event->use);
    if (event->target != w->notes->seat)
        return;
    if (event->type == FRAY_EVENT_DAMAGE && watch_is_opponent(w, event->source))
        s->meal_damage += event->damage.amount;
    if (event->type == FRAY_EVENT_DEATH)
        note_death(w, event->death_cause);
    if (event->type == FRAY_EVENT_TOTEM) {
        s->totems++;
        s->lacks_totem = count_carried(w, is_totem) > 0;
        s->pop_tick = w->tick;
    }
}

void supplies_follow(const watch *w)
{
    const realtime_content *content = w->world->content;
    supply_notes *s = &w->notes->supplies;
    s->health = w->self->health;
    if (s->lacks_totem && is_alive(w->self) &&
        (is_totem(content, &w->self->slots[SLOT_OFFHAND]) ||
         is_totem(content, held_stack(w->self)))) {
        tally_add(&s->retotem_seconds, seconds_bare(w));
        judge_retotem(w, lesser(bare_cost_per_second * seconds_bare(w), w->notes->max_health));
    }
}
