#include "tactics/order.h"

#include "tactics/board.h"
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

/* The one kind of item in the pack that a noun fits. */
static const char *find_by_noun(const battle *b, const char *noun, int8_t *found)
{
    const stack *slots = b->state->hero.slots;
    for (int slot = 0; *noun && slot < PACK_SLOTS; slot++) {
        if (slots[slot].count == 0 || !item_is_a(item_of(b->content, &slots[slot]), noun))
            continue;
        if (*found == NONE)
            *found = (int8_t)slot;
        else if (!stacks_share_name(&slots[slot], &slots[*found]))
            return "that could be more than one item";
    }
    return *found == NONE ? "no such item in the pack" : NULL;
}

static const char *resolve_item(const battle *b, const order *given, int8_t *slot)
{
    if (given->actor != HERO)
        return "only the hero has items";
    bool bare_hand = given->verb == VERB_EQUIP && given->item.item == FIST && !*given->noun;
    if (given->slot != NONE || bare_hand)
        return NULL;
    *slot = (int8_t)find_slot(b, given);
    return *slot == NONE ? find_by_noun(b, given->noun, slot) : NULL;
}

static bool holds_weapon(const battle *b, int slot)
{
    const stack *held = &b->state->hero.slots[slot];
    return held->count > 0 && is_weapon(item_of(b->content, held));
}

/* As with a pickaxe in hand, and an obstacle for the target. */
static bool is_mining(const battle *b, const order *given)
{
    const hero_state *hero = &b->state->hero;
    if (given->verb != VERB_ATTACK || given->actor != HERO || given->aim != AIM_AT_TILE ||
        hero->held == NONE)
        return false;
    const item_type *tool = item_of(b->content, &hero->slots[hero->held]);
    return is_usable(tool) && tool->durability > 0 && board_has(b, given->at, TILE_BREAKABLE);
}

const char *order_resolve(const battle *b, const order *given, action *out)
{
    *out = (action){given->verb, given->actor, given->slot, given->at};
    bool takes_item = given->verb == VERB_USE || given->verb == VERB_EQUIP;
    const char *refusal = takes_item ? resolve_item(b, given, &out->slot) : NULL;
    if (refusal)
        return refusal;
    if (given->verb == VERB_USE && out->slot == b->state->hero.held && holds_weapon(b, out->slot))
        out->verb = VERB_ATTACK;
    if (is_mining(b, given))
        *out = (action){VERB_USE, HERO, b->state->hero.held, given->at};
    if (given->aim > AIM_AT_TILE)
        return resolve_aim(b, given, &out->at);
    bool unaimed = given->verb == VERB_USE && given->aim == AIM_NOWHERE;
    if (unaimed && (out->verb == VERB_ATTACK || !use_default_target(b, out->slot, &out->at)))
        return "that needs a target";
    return NULL;
}

/* Tries the attack on a copy first, so that a refusal leaves the hand as it was. */
static const char *take_up_to_attack(battle *b, action *wanted)
{
    const action take_up = {VERB_EQUIP, HERO, .slot = wanted->slot};
    battle_state scratch;
    battle trial = battle_fork(b, &scratch);
    action_apply(&trial, take_up);
    wanted->verb = VERB_ATTACK;
    const char *refusal = action_refusal(&trial, *wanted);
    if (!refusal)
        action_apply(b, take_up);
    return refusal;
}

bool order_apply(battle *b, const order *given)
{
    action wanted;
    const char *refusal = order_resolve(b, given, &wanted);
    if (!refusal && wanted.verb == VERB_USE && given->aim != AIM_NOWHERE &&
        holds_weapon(b, wanted.slot))
        refusal = take_up_to_attack(b, &wanted);
    if (!refusal)
        return action_apply(b, wanted);
    battle_event(b, FRAY_EVENT_REFUSED, &b->state->units[given->actor], NULL)->reason = refusal;
    return false;
}
