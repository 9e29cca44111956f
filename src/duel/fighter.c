#include "duel/fighter.h"

static const state_field point_state[] = {
    STATE_VALUE(duel_point, x),
    STATE_VALUE(duel_point, y),
    STATE_VALUE(duel_point, z),
    {0},
};

static const state_field action_state[] = {
    STATE_VALUE(duel_action, verb),     STATE_VALUE(duel_action, attack),
    STATE_VALUE(duel_action, target),   STATE_VALUE(duel_action, cell),
    STATE_VALUE(duel_action, hand),     STATE_VALUE(duel_action, ticks),
    STATE_VALUE(duel_action, stamina),  STATE_VALUE(duel_action, item),
    STATE_VALUE(duel_action, lands_at), {0},
};

static const state_field stance_state[] = {
    STATE_VALUE(duel_stance, dodge),
    STATE_VALUE(duel_stance, block),
    STATE_VALUE(duel_stance, block_hand),
    {0},
};

static const state_field stack_state[] = {
    STATE_VALUE(duel_stack, item),
    STATE_VALUE(duel_stack, count),
    {0},
};

const state_field duel_fighter_state[] = {
    STATE_VALUE(duel_fighter, team),
    STATE_VALUE(duel_fighter, body),
    STATE_VALUE(duel_fighter, animate),
    STATE_VALUES(duel_fighter, stats),
    STATE_VALUES(duel_fighter, levels),
    STATE_VALUES(duel_fighter, uses),
    STATE_VALUE(duel_fighter, health),
    STATE_VALUE(duel_fighter, max_health),
    STATE_VALUE(duel_fighter, stamina),
    STATE_VALUE(duel_fighter, max_stamina),
    STATE_VALUES(duel_fighter, part_health),
    STATE_RECORD(duel_fighter, at, point_state),
    STATE_VALUE(duel_fighter, mount),
    STATE_RECORD(duel_fighter, action, action_state),
    STATE_VALUE(duel_fighter, turn_at),
    STATE_VALUE(duel_fighter, points),
    STATE_VALUE(duel_fighter, waiting),
    STATE_RECORD(duel_fighter, stance, stance_state),
    STATE_VALUE(duel_fighter, last_target),
    STATE_VALUES(duel_fighter, last_aims),
    STATE_VALUES(duel_fighter, held),
    STATE_VALUES(duel_fighter, dropped),
    {"worn", offsetof(duel_fighter, worn), sizeof(duel_item_id),
     (size_t)DUEL_MAX_PARTS *DUEL_LAYERS, NULL, 0, 0, SORT_BITS},
    STATE_RECORDS(duel_fighter, pack, stack_state),
    {0},
};

int duel_part_max_health(const duel_content *content, const duel_fighter *f, int part)
{
    int share = duel_body_of(content, f)->parts.items[part].share_percent;
    return duel_max(1, f->max_health * share / 100);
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
