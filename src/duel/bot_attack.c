#include "duel/bot_attack.h"

#include "duel/effort.h"
#include "duel/plan.h"
#include "duel/space.h"

enum { PACE_TICKS = 1 << 24 };

static int pace_of(const duel_thought *t, duel_effort effort)
{
    const duel_effort *rest = &t->w->content->tuning.rest;
    int recovery = duel_recovery_ticks(t->w, t->self, effort.ticks);
    int resting = effort.stamina * (rest->ticks + recovery) / most(1, rest->stamina);
    return PACE_TICKS / (effort.ticks + recovery + resting);
}

/* Damage for the time that it takes. */
static int64_t worth_of(const duel_option *option, int damage)
{
    return (int64_t)(damage + 1) * option->pace;
}

/* A blow that armour would all but stop is not, while there is a better. */
static bool is_worth_a_turn(const duel_repertoire *known, const duel_option *option)
{
    return option->gaps.damage[0] * 4 > known->options[known->favourite].gaps.damage[0];
}

static void add_option(const duel_thought *t, int hand, int attack, duel_repertoire *known)
{
    const duel_content *content = t->w->content;
    duel_band reach = duel_item_of(content, duel_wielded(content, t->self, hand))->reach;
    duel_blow blow = duel_blow_of(t->w, t->self, t->foe, hand, attack, DUEL_CENTRE, reach);
    duel_gaps gaps = duel_find_gaps(content, t->foe, blow, DUEL_STANDING);
    if (gaps.cells[0] == DUEL_NONE)
        return;
    duel_effort effort = duel_attack_effort(content, t->self, hand, attack);
    duel_option *option = &known->options[known->count];
    *option = (duel_option){hand, attack, reach, effort, pace_of(t, effort), gaps};
    const duel_option *favourite = &known->options[known->favourite];
    if (worth_of(option, gaps.damage[0]) > worth_of(favourite, favourite->gaps.damage[0]))
        known->favourite = known->count;
    known->count++;
}

static void add_options(const duel_thought *t, int hand, duel_repertoire *known)
{
    for (int attack = 0; attack < DUEL_ATTACKS; attack++)
        if (!duel_why_no_attack(t->w->content, t->self, hand, attack))
            add_option(t, hand, attack, known);
}

int64_t duel_bot_worth_of_hand(const duel_thought *t, int hand)
{
    duel_repertoire known = {0};
    add_options(t, hand, &known);
    const duel_option *best = &known.options[known.favourite];
    return worth_of(best, best->gaps.damage[0]);
}

void duel_bot_size_up(duel_thought *t)
{
    const duel_content *content = t->w->content;
    duel_repertoire *known = &t->mind->repertoire;
    int refits = t->self->refits + t->foe->refits + (t->foe->mount == t->self->seat) * 0x10000;
    if (known->foe == t->foe->seat && known->refits == refits && known->mount == t->self->mount)
        return;
    *known = (duel_repertoire){.foe = t->foe->seat,
                               .refits = refits,
                               .mount = t->self->mount,
                               .block = duel_effort_of(content, t->self, DUEL_BLOCK),
                               .dodge = duel_effort_of(content, t->self, DUEL_DODGE),
                               .step = duel_effort_of(content, t->self, DUEL_RETREAT),
                               .foe_guard_ticks = duel_quickest_guard(content, t->foe)};
    for (int hand = 0; hand < DUEL_HANDS; hand++)
        add_options(t, hand, known);
    for (const duel_option *o = known->options; o < known->options + known->count; o++)
        if (o->reach >= known->options[known->favourite].reach && is_worth_a_turn(known, o) &&
            (known->quickest_ticks == 0 || o->effort.ticks < known->quickest_ticks))
            known->quickest_ticks = o->effort.ticks;
}

static int careless_aim(duel_thought *t, int attack)
{
    duel_parts parts = duel_exposed(t->w, t->self, t->foe, attack);
    for (int skipped = random_below(&t->mind->dice, __builtin_popcount(parts)); skipped > 0;
         skipped--)
        duel_take_part(&parts);
    return duel_body_of(t->w->content, t->foe)->parts.items[duel_take_part(&parts)].cell;
}

/* No dodge gets wholly clear of the centre, so that is the mark for one who is given to dodging. */
static bool goes_for_the_body(duel_thought *t, const duel_option *option)
{
    return t->foe->uses[DUEL_SKILL_DODGE] > 0 &&
           option->gaps.centre_damage * 2 > option->gaps.damage[0] &&
           duel_thinks_to(t, t->mind->wits.timing_percent / 2);
}

/* The best gap, unless the foe's guard will still be over it or the foe has moved it. */
static int careful_aim(duel_thought *t, const duel_option *option, bool answerable)
{
    duel_stance stance = duel_stance_at(t->foe, t->now + option->effort.ticks);
    if (stance.dodge != DUEL_CENTRE) {
        duel_blow blow =
            duel_blow_of(t->w, t->self, t->foe, option->hand, option->attack, DUEL_CENTRE, t->band);
        return duel_find_gaps(t->w->content, t->foe, blow, stance).cells[0];
    }
    if (answerable && goes_for_the_body(t, option))
        return DUEL_CENTRE;
    bool covered = stance.block == option->gaps.cells[0] && option->gaps.cells[1] != DUEL_NONE;
    return option->gaps.cells[covered];
}

duel_command duel_bot_attack(duel_thought *t, int max_ticks)
{
    const duel_repertoire *known = &t->mind->repertoire;
    bool picks_moment = duel_thinks_to(t, t->mind->wits.timing_percent);
    int unguarded_ticks = duel_ticks_to_turn(t->w, t->foe) + known->foe_guard_ticks;
    const duel_option *best = NULL;
    int64_t most = -1;
    for (int i = 0; i < known->count; i++) {
        const duel_option *option = &known->options[i];
        if (option->reach < t->band || option->effort.ticks > max_ticks ||
            option->effort.stamina > t->self->stamina)
            continue;
        int damage = option->gaps.damage[0] / (t->band + 1 < option->reach ? 3 : 1);
        int64_t worth = worth_of(option, damage);
        /* Without an eye for the moment, it just varies its blows. */
        if (picks_moment ? option->effort.ticks < unguarded_ticks : duel_thinks_to(t, 50))
            worth += worth / 2;
        if (worth > most) {
            most = worth;
            best = option;
        }
    }
    if (!best || !is_worth_a_turn(known, best))
        return duel_no_command();
    duel_command command = duel_command_to(DUEL_ATTACK, t->foe->seat);
    command.hand = best->hand;
    command.attack = best->attack;
    command.cell = duel_thinks_to(t, t->mind->wits.aim_percent)
                       ? careful_aim(t, best, best->effort.ticks >= unguarded_ticks)
                       : careless_aim(t, best->attack);
    return command;
}
