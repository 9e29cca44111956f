#include "duel/effort.h"

enum { POINTS_FOR_A_TURN = 100 };

static int practised(const duel_tuning *tuning, const duel_fighter *f, int skill, int cost)
{
    int level = skill == DUEL_NONE ? 0 : f->levels[skill];
    return cost * (100 - level * tuning->skill_speed_percent) / 100;
}

/* No action costs more than a full breath, or it could never be taken. */
static duel_effort finish(const duel_tuning *tuning, const duel_fighter *f, int ticks, int stamina)
{
    if (f->mount != DUEL_NONE)
        stamina += tuning->grip_stamina;
    return (duel_effort){most(1, ticks), least(stamina, f->max_stamina)};
}

duel_effort duel_attack_effort(const duel_content *content, const duel_fighter *f, int hand,
                               int attack)
{
    const duel_tuning *tuning = &content->tuning;
    const duel_item *weapon = duel_item_of(content, duel_wielded(content, f, hand));
    int bulk = weapon->size + weapon->weight + f->encumbrance_percent / 10 - f->stats[DUEL_AGILITY];
    int ticks = most(0, bulk) * tuning->attack_time_percent[attack] / 100;
    if (attack == DUEL_SHOOT)
        ticks += weapon->draw_ticks;
    bool other_hand_free = f->held[!hand] == DUEL_NO_ITEM && f->mount == DUEL_NONE &&
                           duel_limb_works(content, f, !hand);
    if (weapon->two_handed && !other_hand_free)
        ticks = ticks * tuning->one_handed_percent / 100;
    return finish(tuning, f, practised(tuning, f, duel_skill_for(tuning, weapon, hand), ticks),
                  tuning->attack_stamina +
                      weapon->weight * tuning->stamina_per_weight_percent / 100);
}

/* An average, unburdened human pays the listed figures. A full load doubles them. */
static duel_effort movement(const duel_tuning *tuning, const duel_fighter *f, duel_effort listed,
                            int time_percent, int skill)
{
    int burden = 100 + f->encumbrance_percent;
    int ticks = listed.ticks * burden * 2 * DUEL_AVERAGE_STAT /
                (100 * (DUEL_AVERAGE_STAT + f->stats[DUEL_AGILITY]));
    return finish(tuning, f, practised(tuning, f, skill, ticks * time_percent / 100),
                  practised(tuning, f, skill, listed.stamina * burden / 100));
}

duel_effort duel_effort_of(const duel_content *content, const duel_fighter *f, duel_verb verb)
{
    const duel_tuning *tuning = &content->tuning;
    int gait = duel_is_lame(content, f) ? tuning->lame_percent : 100;
    switch (verb) {
    case DUEL_DODGE:
        return movement(tuning, f, tuning->dodge, 100, DUEL_SKILL_DODGE);
    case DUEL_BLOCK:
        return movement(tuning, f, tuning->block, 100, DUEL_SKILL_BLOCK);
    case DUEL_APPROACH:
    case DUEL_RETREAT:
        return movement(tuning, f, tuning->step, gait, DUEL_NONE);
    case DUEL_FLEE: {
        duel_effort step = movement(tuning, f, tuning->step, gait, DUEL_NONE);
        return (duel_effort){2 * step.ticks, least(2 * step.stamina, f->max_stamina)};
    }
    case DUEL_CLIMB:
        return movement(tuning, f, tuning->climb, 100, DUEL_NONE);
    case DUEL_DESCEND:
        return movement(tuning, f, (duel_effort){tuning->climb.ticks, 0}, 100, DUEL_NONE);
    case DUEL_SHAKE:
        return movement(tuning, f, tuning->shake, 100, DUEL_NONE);
    case DUEL_EQUIP:
    case DUEL_USE:
        return (duel_effort){0, finish(tuning, f, 0, tuning->item_stamina).stamina};
    case DUEL_REST:
        return (duel_effort){tuning->rest.ticks,
                             -tuning->rest.stamina / (f->mount == DUEL_NONE ? 1 : 2)};
    default:
        return (duel_effort){0};
    }
}

int duel_wisdom(const duel_content *content, const duel_fighter *f)
{
    int wisdom = f->stats[DUEL_WISDOM];
    if (duel_is_dazed(content, f))
        return most(1, wisdom * content->tuning.dazed_percent / 100);
    return wisdom;
}

int duel_recovery_ticks(const duel_world *w, const duel_fighter *f, int ticks)
{
    int lacking = w->clock == DUEL_DEBT_CLOCK ? most(0, ticks - f->points) : POINTS_FOR_A_TURN;
    int wisdom = duel_wisdom(w->content, f);
    return (lacking + wisdom - 1) / wisdom;
}

/* So cheap an action as a guard leaves next to no debt, and would lapse as it landed. */
static int holding_ticks(const duel_world *w)
{
    return w->clock == DUEL_DEBT_CLOCK ? w->content->tuning.debt_guard_ticks : 0;
}

int duel_guard_ticks(const duel_world *w, const duel_fighter *f, int ticks)
{
    return holding_ticks(w) + duel_recovery_ticks(w, f, ticks);
}

void duel_slow_recovery(const duel_world *w, duel_fighter *f, int former_wisdom)
{
    int from = f->action.verb == DUEL_NO_VERB ? w->log->tick : f->action.lands_at;
    int wisdom = duel_wisdom(w->content, f);
    if (!f->waiting && f->turn_at > from)
        f->turn_at = from + ((f->turn_at - from) * former_wisdom + wisdom - 1) / wisdom;
}

void duel_spend_turn(duel_world *w, duel_fighter *f, int ticks)
{
    int recovery = duel_recovery_ticks(w, f, ticks);
    f->turn_at = w->log->tick + ticks + recovery;
    if (duel_is_guard(f->action.verb))
        f->turn_at += holding_ticks(w);
    if (w->clock == DUEL_DEBT_CLOCK)
        f->points += recovery * duel_wisdom(w->content, f) - ticks;
}
