#include "tactics/hero/planner.h"

#include "tactics/hero/gambits.h"
#include "tactics/hero/greedy.h"

static bool is_use(const candidate *one)
{
    return one->opening.task.deed.verb == VERB_USE;
}

/* Its worth comes in later rounds, so a short playout would not show it. */
static bool is_investment(const kit *k, const candidate *one)
{
    const uint32_t lasting = FLAG(FOR_BOOSTING) | FLAG(FOR_SUMMONING) | FLAG(FOR_FORTIFYING) |
                             FLAG(FOR_TRAPPING) | FLAG(FOR_CURING);
    const item_note *note = is_use(one) ? &k->notes[one->opening.task.deed.slot] : NULL;
    return note &&
           ((note->purposes & lasting) || (note->effect != NONE && !note_is(note, FOR_STUNNING)));
}

/* The whole pack is gone through as the turn starts, and again wherever the hero has walked to. */
static slot_set items_to_try(const outlook *o, planner_notes *notes)
{
    tile here = hero_of(o->b)->at;
    bool known = notes->has_tried_items && same_tile(notes->tried_from, here);
    notes->has_tried_items = true;
    notes->tried_from = here;
    return known ? notes->promising | o->kit->with[FOR_HEALING] : ~(slot_set)0;
}

static void draw_up(const council *c, planner_notes *notes, candidates *list)
{
    const outlook *o = c->o;
    outlook thrifty = *o;
    thrifty.frugal = true;
    errand instinct = greedy_choose(&thrifty);
    list->all[0] = (candidate){{instinct, o->rooted}, 0};
    list->count = 1;
    bool has_ap = hero_ap_left(o->b) > 0;
    if (has_ap)
        gambits_of_blows(c, list);
    if (has_ap && o->tuning->plans_items)
        gambits_of_items(c, items_to_try(o, notes), list);
    if (moves_to_spend(o) == 0 || list->count == MAX_CANDIDATES)
        return;
    if (instinct.deed.verb != VERB_ATTACK || !same_tile(instinct.from, hero_of(o->b)->at) ||
        o->b->state->hero.ap_spent == 0) {
        thrifty.rooted = true;
        list->all[list->count++] = (candidate){{greedy_choose(&thrifty), true}, 0};
        gambits_of_walks(c, list);
    }
}

static bool same_gambit(const gambit *a, const gambit *b)
{
    return a->rooted == b->rooted && same_tile(a->task.from, b->task.from) &&
           a->task.weapon == b->task.weapon && a->task.deed.verb == b->task.deed.verb &&
           a->task.deed.slot == b->task.deed.slot && same_tile(a->task.deed.at, b->task.deed.at);
}

/* After one round, leaves the first candidate, the best few others, and the investments. */
static void hold_heats(const council *c, candidates *list)
{
    const hero_tuning *tuning = c->o->tuning;
    for (candidate *one = list->all + 1; one < list->all + list->count; one++)
        one->score =
            is_investment(c->o->kit, one) || same_gambit(&one->opening, &list->all[0].opening)
                ? WORTHLESS
                : playout_rounds(c->o, c->s, c->picks, &one->opening, 1);
    candidates_sort(list, 1);
    int kept = 1;
    for (int i = 1; i < list->count; i++)
        if (is_investment(c->o->kit, &list->all[i]) ||
            (i <= tuning->finalists && list->all[i].score > WORTHLESS))
            list->all[kept++] = list->all[i];
    list->count = kept;
}

errand planner_choose(outlook *o, planner_notes *notes, random_stream *dice)
{
    if (unit_is(hero_of(o->b), STAT_STUNNED))
        return errand_to_end(o->b);
    if (!o->tuning->plans_items) {
        errand habit = greedy_choose(o);
        if (habit.deed.verb == VERB_USE)
            return habit;
    }
    scales prices = scales_for(o);
    const council c = {o, &prices, {random_bits(dice)}};
    candidates list;
    draw_up(&c, notes, &list);
    hold_heats(&c, &list);
    const candidate *best = list.all;
    notes->promising = 0;
    for (candidate *one = list.all; one < list.all + list.count && list.count > 1; one++) {
        one->score = playout_rounds(o, &prices, c.picks, &one->opening, o->tuning->horizon_rounds);
        if (is_use(one) && one->score > list.all[0].score)
            notes->promising |= slot_bit(one->opening.task.deed.slot);
        best = one->score > best->score ? one : best;
    }
    o->rooted = best->opening.rooted;
    return best->opening.task;
}
