#include "duel/bot_arms.h"

#include "duel/bot_attack.h"
#include "duel/gear.h"

static bool is_bow(const duel_thought *t, duel_item_id id)
{
    return duel_item_of(t->w->content, id)->balance == DUEL_DRAWN;
}

static bool is_usable(const duel_thought *t, duel_item_id id)
{
    const duel_content *content = t->w->content;
    if (!is_bow(t, id))
        return duel_item_of(content, id)->kind == DUEL_WEAPON;
    return duel_ammunition(content, t->self) != DUEL_NO_ITEM &&
           duel_limb_works(content, t->self, DUEL_RIGHT) &&
           duel_limb_works(content, t->self, DUEL_LEFT);
}

static bool is_cramped(const duel_thought *t, duel_item_id id)
{
    return is_bow(t, id) && t->band + 1 < duel_item_of(t->w->content, id)->reach;
}

/* A cramped bow keeps more than half its worth, as some shots will be made from a step back. */
static int64_t worth_in_hand(const duel_thought *t, duel_item_id id)
{
    const duel_content *content = t->w->content;
    duel_fighter armed = *t->self;
    int hand = duel_limb_works(content, &armed, DUEL_RIGHT) ? DUEL_RIGHT : DUEL_LEFT;
    armed.held[hand] = id;
    if (duel_item_of(content, id)->two_handed)
        armed.held[!hand] = DUEL_NO_ITEM;
    duel_thought trial = *t;
    trial.self = &armed;
    return duel_bot_worth_of_hand(&trial, hand) * (is_cramped(t, id) ? 3 : 4);
}

typedef struct pick {
    duel_item_id item;
    int64_t worth;
} pick;

static void consider(const duel_thought *t, duel_item_id id, pick *best)
{
    int64_t worth = is_usable(t, id) ? worth_in_hand(t, id) : -1;
    if (worth > best->worth)
        *best = (pick){id, worth};
}

duel_item_id duel_bot_better_weapon(const duel_thought *t)
{
    const duel_fighter *self = t->self;
    pick best = {DUEL_NO_ITEM, -1};
    for (int hand = 0; hand < DUEL_HANDS; hand++) {
        if (is_usable(t, self->held[hand]) && !is_cramped(t, self->held[hand]))
            return DUEL_NO_ITEM;
        consider(t, self->held[hand], &best);
    }
    duel_item_id in_hand = best.item;
    for (int hand = 0; hand < DUEL_HANDS; hand++)
        consider(t, self->dropped[hand], &best);
    for (int i = 0; i < DUEL_PACK_STACKS && self->pack[i].item != DUEL_NO_ITEM; i++)
        if (self->pack[i].count > 0)
            consider(t, self->pack[i].item, &best);
    return best.item == in_hand ? DUEL_NO_ITEM : best.item;
}
