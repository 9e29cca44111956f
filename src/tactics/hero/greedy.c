#include "tactics/hero/greedy.h"

#include "tactics/hero/footwork.h"
#include "tactics/hero/habits.h"

errand greedy_choose(const outlook *o)
{
    const battle *b = o->b;
    const unit *hero = hero_of(b);
    if (unit_is(hero, STAT_STUNNED))
        return errand_to_end(b);
    arsenal all;
    reach walk;
    errand task;
    if (habits_guard(o, &task))
        return task;
    if (hero_ap_left(b) == 0 && footwork_is_settled(o))
        return errand_to_end(b);
    arsenal_gather(o, o->kit->arms, &all);
    footwork_flood(o, &walk);
    if (hero_ap_left(b) > 0 &&
        (habits_first(o, &all, &walk, &task) || arms_best_blow(o, &all, &walk, &task)))
        return task;
    tile rest = footwork_rest(o, &all, &walk);
    if (same_tile(rest, hero->at))
        return habits_idle(o, &all, &task) ? task : errand_to_end(b);
    if (hero_ap_left(b) > 0)
        return errand_here(b, VERB_MOVE, NONE, rest);
    task = errand_to_end(b);
    task.from = rest;
    return task;
}

bool greedy_break_through(const outlook *o, errand *out)
{
    arsenal all;
    arsenal_gather(o, o->kit->arms, &all);
    return !unit_is(hero_of(o->b), STAT_STUNNED) && habits_break_through(o, &all, out);
}
