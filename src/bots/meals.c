#include "bots/meals.h"

#include "bots/handling.h"
#include "bots/styles/style.h"
#include "realtime/item_use.h"
#include "realtime/shield.h"

/* It fights for this long after a retreat that got it nowhere. */
enum { REST_TICKS = 50 };

static const double apple_bias_percent = 8;
static const double chase_blocks_per_tick = 0.3;

static void back_away(thought *t)
{
    t->stance = STANCE_WALK;
    t->heading = vec3_scale(t->seen.to_foe, -1);
}

bool go_on_eating(mind *m, thought *t)
{
    const fighter *self = t->seen.self;
    if (self->use.hand != MAIN_HAND || !is_eating(t->seen.content, self))
        return false;
    m->meal = (meal){0};
    m->has_dined = true;
    t->hands_taken = true;
    t->keys |= KEY_USE;
    back_away(t);
    return true;
}

bool is_a_lull(const mind *m, const thought *t)
{
    const observation *o = &t->seen;
    bool held_up = o->foe->eating || o->foe->webbed || t->course.kind == COURSE_NONE;
    return o->gap_blocks >= m->traits[TRAIT_SAFE_DISTANCE_BLOCKS] ||
           (held_up && o->gap_blocks > REACH_BLOCKS);
}

/* Supposes that they run straight in, and that each hit is a critical one. */
static bool would_outlive(const thought *t, int meal_ticks)
{
    const observation *o = &t->seen;
    double arrival = greater(o->gap_blocks - REACH_BLOCKS, 0) / chase_blocks_per_tick;
    double exposed = meal_ticks - greater(arrival, foe_ticks_to_ready(&t->seen));
    if (exposed <= 0 || (o->foe->webbed && o->gap_blocks > REACH_BLOCKS))
        return true;
    double period = charge_period_of(&o->content->items.items[o->foe->held], 1);
    double hits = 1 + floor(exposed / greater(period, WINDOW_TICKS));
    return o->self->health + o->self->absorption > hits * worst_hit_from_foe(t->world, o);
}

/* The shield comes up for each swing that the retreat does not escape. */
static void give_ground(thought *t)
{
    const double threat_blocks = REACH_BLOCKS + 0.8;
    back_away(t);
    t->must_guard = t->seen.gap_blocks < threat_blocks && foe_ticks_to_ready(&t->seen) <= 6 &&
                    t->ticks_to_ready > 0 && !t->seen.foe->eating;
}

/* Backs out of reach, and eats the slot's item there. It gives up, for a while, if it cannot get to
 * where it would live through the meal. */
static bool withdraw_to_eat(mind *m, thought *t, int slot)
{
    const fighter *self = t->seen.self;
    meal *next = &m->meal;
    if (next->rest_left > 0)
        return false;
    if (next->retreat_ticks++ == 0)
        next->begun = !random_chance(&m->random, m->traits[TRAIT_PATIENCE]);
    bool timed_out = next->retreat_ticks * MS_PER_TICK > m->traits[TRAIT_RETREAT_MS];
    next->begun |= (timed_out || is_a_lull(m, t)) &&
                   would_outlive(t, use_ticks_of(t->seen.content, &self->slots[slot]));
    next->wanted_left = 2;
    if (next->begun) {
        back_away(t);
        if (take_in_hand(m, t, slot) && !self->use.hand && !would_work_an_anchor(t))
            t->keys |= KEY_USE;
    } else if (timed_out) {
        *next = (meal){.rest_left = REST_TICKS};
        return false;
    } else {
        give_ground(t);
    }
    return true;
}

/* A second apple adds little while the first is still healing. */
bool heal_with_apple(mind *m, thought *t, double percent)
{
    const fighter *self = t->seen.self;
    return carries(m, ROLE_APPLE) &&
           (self->absorption == 0 || !self->effects[EFFECT_REGENERATION].level) &&
           health_percent_of(self) < own_threshold(percent, m->apple_bias * apple_bias_percent) &&
           withdraw_to_eat(m, t, m->pack.slots[ROLE_APPLE]);
}

/* Meals in a row would leave the opponent in peace for long enough to be restocked. */
bool eat_at_leisure(mind *m, thought *t, int slot)
{
    const double out_of_the_fight_blocks = 16;
    return (!m->has_dined || t->seen.gap_blocks > out_of_the_fight_blocks) &&
           withdraw_to_eat(m, t, slot);
}

bool stay_fed(mind *m, thought *t)
{
    int food = t->seen.self->hunger.food;
    if (!carries(m, ROLE_FOOD) || food >= m->traits[TRAIT_EAT_BELOW_FOOD])
        return false;
    if (food <= FOOD_TO_SPRINT)
        return withdraw_to_eat(m, t, m->pack.slots[ROLE_FOOD]);
    return (m->meal.begun || is_a_lull(m, t)) && eat_at_leisure(m, t, m->pack.slots[ROLE_FOOD]);
}

void notice_apple(const world *w, const fighter *self, const fray_event *event)
{
    if (event->type != FRAY_EVENT_USE || event->use.stage != FRAY_USE_FINISHED)
        return;
    for (size_t i = 0; i < w->content->items.count; i++) {
        const item_type *type = &w->content->items.items[i];
        if (type->kind == ITEM_FOOD && type->always_edible &&
            strcmp(type->name, event->use.item) == 0)
            report_technique(w, self, "apple");
    }
}
