#include "tactics/order.h"

#include "tactics/gear.h"
#include "tactics/item_names.h"
#include "tactics/use.h"

static bool answers_to(const order *given, const unit *u)
{
    if (given->aim == AIM_AT_CAST)
        return u->slot == given->who;
    return u->kind == given->who && (given->aim == AIM_AT_NEAREST || u->summons == given->summons);
}

static const char *resolve_aim(const battle *b, const order *given, tile *at)
{
    const unit *actor = &b->state->units[given->actor];
    const unit *best = NULL;
    const char *refusal = given->aim == AIM_AT_CAST ? "the target is dead" : "there is none here";
    FOR_EACH_UNIT(u, b) {
        if (!answers_to(given, u) || !unit_lives(u))
            continue;
        if (unit_is_hero(actor) && !hero_sees(b, u))
            refusal = "the target cannot be seen";
        else if (!best || units_steps_apart(actor, u) < units_steps_apart(actor, best))
            best = u;
    }
    if (best)
        *at = unit_tile_nearest(best, actor->at);
    return best ? NULL : refusal;
}

/* A plain name takes any variety, if there is no plain one. What is in hand is used first, and is
 * the last to be equipped, so that the same words take up a second of the same. */
static int find_slot(const battle *b, const order *given)
{
    const hero_state *hero = &b->state->hero;
    bool any_variety = stacks_share_name(&given->item, &(stack){.item = given->item.item});
    int best = NONE;
    int best_rank = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const stack *held = &hero->slots[slot];
        bool exact = stacks_share_name(held, &given->item);
        if (held->count == 0 || held->item != given->item.item || !(exact || any_variety))
            continue;
        int rank = 1 + 2 * exact + ((slot == hero->held) == (given->verb == VERB_USE));
        if (rank > best_rank) {
            best = slot;
            best_rank = rank;
        }
    }
    return best;
}

const char *order_resolve(const battle *b, const order *given, action *out)
{
    const hero_state *hero = &b->state->hero;
    *out = (action){given->verb, given->actor, given->slot, given->at};
    bool takes_item = given->verb == VERB_USE || given->verb == VERB_EQUIP;
    bool bare_hand = given->verb == VERB_EQUIP && given->item.item == FIST;
    if (takes_item && given->slot == NONE && !bare_hand) {
        out->slot = (int8_t)find_slot(b, given);
        if (out->slot == NONE)
            return "no such item in the pack";
    }
    if (given->verb == VERB_USE && out->slot == hero->held &&
        is_weapon(item_of(b->content, &hero->slots[out->slot])))
        out->verb = VERB_ATTACK;
    if (given->aim > AIM_AT_TILE)
        return resolve_aim(b, given, &out->at);
    bool unaimed = given->verb == VERB_USE && given->aim == AIM_NOWHERE;
    if (unaimed && (out->verb == VERB_ATTACK || !use_default_target(b, out->slot, &out->at)))
        return "that needs a target";
    return NULL;
}

bool order_apply(battle *b, const order *given)
{
    action wanted;
    const char *refusal = order_resolve(b, given, &wanted);
    if (!refusal)
        return action_apply(b, wanted);
    battle_event(b, FRAY_EVENT_REFUSED, &b->state->units[given->actor], NULL)->reason = refusal;
    return false;
}
