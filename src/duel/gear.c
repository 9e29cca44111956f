#include "duel/gear.h"

enum { MAX_ENCUMBRANCE_PERCENT = 10000 };

static int stack_of(const duel_fighter *f, duel_item_id item)
{
    for (int i = 0; i < DUEL_PACK_STACKS; i++)
        if (f->pack[i].item == item)
            return i;
    return DUEL_NONE;
}

int duel_carried(const duel_fighter *f, duel_item_id item)
{
    int stack = stack_of(f, item);
    return stack == DUEL_NONE ? 0 : f->pack[stack].count;
}

/* An empty stack keeps its item, so the pack has no gaps and ends at the first DUEL_NO_ITEM. */
void duel_pack_add(duel_fighter *f, duel_item_id item, int count)
{
    if (item == DUEL_NO_ITEM)
        return;
    int stack = stack_of(f, item);
    if (stack == DUEL_NONE)
        stack = stack_of(f, DUEL_NO_ITEM);
    f->pack[stack] = (duel_stack){item, (uint16_t)(f->pack[stack].count + count)};
}

static bool clear_one(duel_item_id places[DUEL_HANDS], duel_item_id item)
{
    for (int hand = 0; hand < DUEL_HANDS; hand++) {
        if (places[hand] == item) {
            places[hand] = DUEL_NO_ITEM;
            return true;
        }
    }
    return false;
}

void duel_take_out(duel_fighter *f, duel_item_id item)
{
    if (duel_carried(f, item) > 0)
        f->pack[stack_of(f, item)].count--;
    else if (!clear_one(f->dropped, item))
        clear_one(f->held, item);
}

duel_item_id duel_ammunition(const duel_content *content, const duel_fighter *f)
{
    for (int i = 0; i < DUEL_PACK_STACKS && f->pack[i].item != DUEL_NO_ITEM; i++)
        if (f->pack[i].count > 0 && duel_item_of(content, f->pack[i].item)->ammunition)
            return f->pack[i].item;
    return DUEL_NO_ITEM;
}

int duel_hand_holding(const duel_fighter *f, duel_item_id item)
{
    for (int hand = 0; hand < DUEL_HANDS; hand++)
        if (f->held[hand] == item)
            return hand;
    return DUEL_NONE;
}

bool duel_lies_at_feet(const duel_fighter *f, duel_item_id item)
{
    return f->dropped[DUEL_RIGHT] == item || f->dropped[DUEL_LEFT] == item;
}

bool duel_wears(const duel_fighter *f, duel_item_id item)
{
    for (int part = 0; part < DUEL_MAX_PARTS; part++)
        for (int layer = 0; layer < DUEL_LAYERS; layer++)
            if (f->worn[part][layer] == item)
                return true;
    return false;
}

duel_item_id duel_in_the_way(const duel_content *content, const duel_fighter *f, duel_item_id piece)
{
    const duel_item *armor = duel_item_of(content, piece);
    for (duel_parts parts = duel_parts_under(duel_body_of(content, f), armor); parts;) {
        duel_item_id worn = f->worn[duel_take_part(&parts)][armor->layer];
        if (worn != DUEL_NO_ITEM)
            return worn;
    }
    return DUEL_NO_ITEM;
}

static void duel_take_off(duel_fighter *f, duel_item_id piece)
{
    for (int part = 0; part < DUEL_MAX_PARTS; part++)
        for (int layer = 0; layer < DUEL_LAYERS; layer++)
            if (f->worn[part][layer] == piece)
                f->worn[part][layer] = DUEL_NO_ITEM;
    duel_pack_add(f, piece, 1);
}

void duel_wear(const duel_content *content, duel_fighter *f, duel_item_id piece)
{
    for (duel_item_id old; (old = duel_in_the_way(content, f, piece)) != DUEL_NO_ITEM;)
        duel_take_off(f, old);
    const duel_item *armor = duel_item_of(content, piece);
    for (duel_parts parts = duel_parts_under(duel_body_of(content, f), armor); parts;)
        f->worn[duel_take_part(&parts)][armor->layer] = piece;
}

static void put_away(duel_fighter *f, int hand)
{
    duel_pack_add(f, f->held[hand], 1);
    f->held[hand] = DUEL_NO_ITEM;
}

void duel_hold(const duel_content *content, duel_fighter *f, duel_item_id item, int hand)
{
    put_away(f, hand);
    if (duel_item_of(content, item)->two_handed)
        put_away(f, !hand);
    f->held[hand] = item;
}

int duel_list_worn(const duel_fighter *f, duel_item_id out[DUEL_PACK_STACKS])
{
    int count = 0;
    for (int part = 0; part < DUEL_MAX_PARTS; part++) {
        for (int layer = 0; layer < DUEL_LAYERS; layer++) {
            duel_item_id piece = f->worn[part][layer];
            bool listed = piece == DUEL_NO_ITEM;
            for (int i = 0; i < count && !listed; i++)
                listed = out[i] == piece;
            if (!listed)
                out[count++] = piece;
        }
    }
    return count;
}

/* A weapon in the hand is left out, as its weight is already part of each swing. */
void duel_refit(const duel_content *content, duel_fighter *f)
{
    int64_t load = 0;
    duel_item_id worn[DUEL_PACK_STACKS];
    for (int i = duel_list_worn(f, worn); i-- > 0;)
        load += duel_item_of(content, worn[i])->weight;
    for (int i = 0; i < DUEL_PACK_STACKS; i++)
        load += (int64_t)duel_item_of(content, f->pack[i].item)->weight * f->pack[i].count;
    for (int hand = 0; hand < DUEL_HANDS; hand++)
        if (duel_item_of(content, f->held[hand])->kind != DUEL_WEAPON)
            load += duel_item_of(content, f->held[hand])->weight;
    int capacity = f->stats[DUEL_STRENGTH] * content->tuning.carry_per_strength;
    int64_t percent = load * 100 / capacity;
    f->encumbrance_percent =
        percent < MAX_ENCUMBRANCE_PERCENT ? (int)percent : MAX_ENCUMBRANCE_PERCENT;
    f->refits++;
}
