#include "duel/fighter.h"

const char *duel_action_name(const duel_action *action)
{
    static const char *const names[DUEL_VERBS] = {
        [DUEL_BLOCK] = "block", [DUEL_APPROACH] = "approach", [DUEL_RETREAT] = "retreat",
        [DUEL_CLIMB] = "climb", [DUEL_DESCEND] = "descend",   [DUEL_SHAKE] = "shake",
        [DUEL_REST] = "rest",   [DUEL_FLEE] = "flee",
    };
    if (action->verb == DUEL_ATTACK)
        return duel_attack_names[action->attack];
    return action->verb == DUEL_DODGE ? duel_dodge_names[action->cell] : names[action->verb];
}

int duel_part_max_health(const duel_content *content, const duel_fighter *f, int part)
{
    int share = duel_body_of(content, f)->parts.items[part].share_percent;
    return most(1, f->max_health * share / 100);
}

int duel_skill_for(const duel_tuning *tuning, const duel_item *weapon, int hand)
{
    bool weighted = weapon->balance == DUEL_WEIGHTED;
    if (weapon->natural)
        return DUEL_NONE;
    if (weapon->balance == DUEL_DRAWN)
        return DUEL_SKILL_ARCHERY;
    if (weapon->size >= tuning->large_size)
        return weighted ? DUEL_SKILL_LARGE_WEIGHTED : DUEL_SKILL_LARGE_BALANCED;
    return (weighted ? DUEL_SKILL_SMALL_WEIGHTED_RIGHT : DUEL_SKILL_SMALL_BALANCED_RIGHT) + hand;
}
