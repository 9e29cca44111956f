#include "duel/fighter.h"

#include "core/text.h"

const state_field duel_point_state[] = {
    STATE_VALUE(duel_point, x),
    STATE_VALUE(duel_point, y),
    STATE_VALUE(duel_point, z),
    {0},
};

static const state_field action_state[] = {
    STATE_VALUE(duel_action, verb),
    STATE_VALUE(duel_action, attack),
    STATE_VALUE(duel_action, target),
    STATE_VALUE(duel_action, cell),
    STATE_VALUE(duel_action, hand),
    STATE_VALUE(duel_action, ticks),
    STATE_VALUE(duel_action, stamina),
    STATE_VALUE(duel_action, lands_at),
    {0},
};

static const state_field stance_state[] = {
    STATE_VALUE(duel_stance, dodge),
    STATE_VALUE(duel_stance, block),
    STATE_VALUE(duel_stance, block_hand),
    {0},
};

/* All but the body and the items, which are hashed by name. */
static const state_field fighter_state[] = {
    STATE_VALUE(duel_fighter, team),
    STATE_VALUE(duel_fighter, animate),
    STATE_VALUES(duel_fighter, stats),
    STATE_VALUES(duel_fighter, levels),
    STATE_VALUES(duel_fighter, uses),
    STATE_VALUE(duel_fighter, health),
    STATE_VALUE(duel_fighter, max_health),
    STATE_VALUE(duel_fighter, stamina),
    STATE_VALUE(duel_fighter, max_stamina),
    STATE_VALUES(duel_fighter, part_health),
    STATE_RECORD(duel_fighter, at, duel_point_state),
    STATE_VALUE(duel_fighter, mount),
    STATE_RECORD(duel_fighter, action, action_state),
    STATE_VALUE(duel_fighter, turn_at),
    STATE_VALUE(duel_fighter, points),
    STATE_VALUE(duel_fighter, waiting),
    STATE_RECORD(duel_fighter, stance, stance_state),
    STATE_VALUE(duel_fighter, last_target),
    STATE_VALUES(duel_fighter, last_aims),
    {0},
};

static uint64_t hash_items(uint64_t hash, const duel_content *content, const duel_item_id *items,
                           int count)
{
    for (int i = 0; i < count; i++)
        if (items[i] != DUEL_NO_ITEM)
            hash = hash_word(hash + (uint64_t)i, name_hash(duel_item_of(content, items[i])->name));
    return hash + 1;
}

uint64_t duel_fighter_hash(uint64_t hash, const duel_content *content, const duel_fighter *f)
{
    const duel_body *body = duel_body_of(content, f);
    hash = hash_word(hash_state(hash, fighter_state, f), name_hash(body->name));
    hash = hash_items(hash, content, &f->action.item, 1);
    hash = hash_items(hash, content, f->held, DUEL_HANDS);
    hash = hash_items(hash, content, f->dropped, DUEL_HANDS);
    for (size_t part = 0; part < body->parts.count; part++)
        hash = hash_items(hash, content, f->worn[part], DUEL_LAYERS);
    for (int i = 0; i < DUEL_PACK_STACKS && f->pack[i].item != DUEL_NO_ITEM; i++)
        hash = hash_word(hash_items(hash, content, &f->pack[i].item, 1), f->pack[i].count);
    return hash;
}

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
