#include "campaign/duel/kit.h"

#include "duel/gear.h"

const char *const duel_place_names[] = {"right", "left", "worn", "pack", "chest", NULL};

static bool is_hand(duel_place where)
{
    return where == DUEL_IN_RIGHT || where == DUEL_IN_LEFT;
}

duel_place duel_usual_place(const duel_item *item)
{
    if (item->kind == DUEL_ARMOR)
        return item->shield ? DUEL_IN_LEFT : DUEL_WORN;
    return item->kind == DUEL_WEAPON ? DUEL_IN_RIGHT : DUEL_IN_PACK;
}

static int count_in(const duel_kit *kit, duel_place where)
{
    int count = 0;
    for (int i = 0; i < kit->count; i++)
        count += kit->things[i].place == where;
    return count;
}

static const char *why_not_there(const duel_kit *kit, const duel_item *item, duel_place to)
{
    if (is_hand(to) && item->kind != DUEL_WEAPON && !item->shield)
        return "only a weapon or a shield can be held";
    if (is_hand(to) && (!kit->body->grips || kit->body->limbs[to].parts == 0))
        return "there is no such hand to hold it";
    if (to == DUEL_WORN && (item->shield || !duel_parts_under(kit->body, item)))
        return "that cannot be worn";
    if (to == DUEL_WORN && count_in(kit, to) == DUEL_MAX_WORN)
        return "no more armour can be worn";
    return to == DUEL_IN_PACK && count_in(kit, to) == DUEL_MAX_INVENTORY ? "the pack is full"
                                                                         : NULL;
}

static bool is_in_the_way(const duel_kit *kit, const duel_belonging *old, const duel_item *item,
                          duel_place to)
{
    const duel_item *other = duel_item_of(kit->content, old->item);
    if (is_hand(to))
        return old->place == to || (is_hand(old->place) && (item->two_handed || other->two_handed));
    return to == DUEL_WORN && old->place == DUEL_WORN && other->layer == item->layer &&
           duel_parts_under(kit->body, other) & duel_parts_under(kit->body, item);
}

static const char *put(duel_kit *kit, duel_belonging *thing, duel_place to)
{
    const duel_item *item = duel_item_of(kit->content, thing->item);
    const char *refusal = why_not_there(kit, item, to);
    if (refusal)
        return refusal;
    for (int i = 0; i < kit->count; i++)
        if (is_in_the_way(kit, &kit->things[i], item, to))
            kit->things[i].place = DUEL_IN_CHEST;
    thing->place = to;
    return NULL;
}

const char *duel_kit_add(duel_kit *kit, duel_stack stack, duel_place to)
{
    bool supply = duel_item_of(kit->content, stack.item)->kind == DUEL_SUPPLY;
    for (int i = 0; supply && i < kit->count; i++) {
        if (kit->things[i].item == stack.item) {
            kit->things[i].count = least(DUEL_MAX_STACK, kit->things[i].count + stack.count);
            return NULL;
        }
    }
    if (kit->count + (supply ? 1 : stack.count) > DUEL_MAX_BELONGINGS)
        return "the chest is full";
    for (int spares = supply ? 0 : stack.count - 1; spares > 0; spares--)
        kit->things[kit->count++] = (duel_belonging){stack.item, 1, DUEL_IN_CHEST};
    duel_belonging *thing = &kit->things[kit->count++];
    *thing = (duel_belonging){stack.item, supply ? stack.count : 1, DUEL_IN_CHEST};
    return put(kit, thing, to);
}

/* Of two alike, the one that is least in use is moved. */
const char *duel_kit_move(duel_kit *kit, duel_item_id item, duel_place to)
{
    duel_belonging *chosen = NULL;
    bool owned = false;
    for (duel_belonging *thing = kit->things; thing < kit->things + kit->count; thing++) {
        owned |= thing->item == item;
        if (thing->item == item && thing->place != to && (!chosen || thing->place > chosen->place))
            chosen = thing;
    }
    if (!chosen)
        return owned ? "it is there already" : "you have no such thing";
    return put(kit, chosen, to);
}

void duel_kit_of(const duel_content *content, const duel_fighter *f, duel_kit *out)
{
    *out = (duel_kit){.content = content, .body = duel_body_of(content, f)};
    for (int hand = 0; hand < DUEL_HANDS; hand++)
        if (f->held[hand] != DUEL_NO_ITEM)
            out->things[out->count++] = (duel_belonging){f->held[hand], 1, (duel_place)hand};
    duel_item_id worn[DUEL_PACK_STACKS];
    int pieces = duel_list_worn(f, worn);
    for (int i = 0; i < pieces; i++)
        out->things[out->count++] = (duel_belonging){worn[i], 1, DUEL_WORN};
    for (int i = 0; i < DUEL_PACK_STACKS && f->pack[i].count > 0; i++)
        duel_kit_add(out, f->pack[i], DUEL_IN_PACK);
}
