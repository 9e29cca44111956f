#include "campaign/tactics/errands.h"

#include "campaign/tactics/words/choices.h"
#include "tactics/gear.h"
#include "tactics/pack.h"

bool errand_is_open(const campaign *c, camp_verb doing)
{
    if (doing == CAMP_TRAIN || doing == CAMP_ATTUNE)
        return (doing == CAMP_TRAIN ? c->progress.stat_points : c->progress.affinity_points) > 0;
    return words_choices(c, doing).count > 0;
}

bool errand_is_within_means(const campaign *c, camp_choice choice)
{
    if (choice.verb != CAMP_BUY || choice.slot != NONE)
        return choice.verb == CAMP_EQUIP || !camp_refusal(c, choice);
    return c->progress.camp.offers[choice.index].stock > 0 &&
           camp_price(c, choice) <= c->progress.owned.emeralds;
}

bool errand_needs_item(const campaign *c, camp_choice choice)
{
    return choice.verb == CAMP_BUY && choice.slot == NONE &&
           c->progress.camp.offers[choice.index].kind != OFFER_ITEM;
}

bool errand_is_grave(const campaign *c, camp_choice choice)
{
    bool in_use = choice.slot >= PACK_SLOTS || choice.slot == c->progress.owned.held;
    return choice.verb == CAMP_DISMISS || choice.verb == CAMP_DISCARD ||
           (choice.verb == CAMP_SELL && in_use);
}

const char *errand_for_item(const campaign *c, int slot, camp_choice *out)
{
    const item_type *item = item_of(c->content, &c->progress.owned.slots[slot]);
    bool eaten = item->class == CLASS_FOOD || item->class == CLASS_POTION;
    *out = (camp_choice){eaten ? CAMP_EAT : CAMP_EQUIP, 0, slot};
    return eaten || is_weapon(item) || gear_slot_for(item) != NONE ? NULL
                                                                   : "that is for use in battle";
}

prize errand_gains(const campaign *c, camp_choice choice)
{
    const camp *here = &c->progress.camp;
    if (choice.verb == CAMP_PICK)
        return here->prizes[choice.index];
    if (choice.verb == CAMP_BUY && here->offers[choice.index].kind == OFFER_ITEM)
        return (prize){{here->offers[choice.index].goods}};
    return (prize){0};
}

fitting errand_fitting(const campaign *c, const stack *gained, camp_choice *out)
{
    const stack *slots = c->progress.owned.slots;
    const item_type *item = item_of(c->content, gained);
    int worn_in = gear_slot_for(item);
    *out = (camp_choice){CAMP_EQUIP, 0, PACK_SLOTS - 1};
    while (out->slot >= 0 && !(slots[out->slot].count && stacks_alike(&slots[out->slot], gained)))
        out->slot--;
    if (out->slot < 0 || (worn_in == NONE && !is_weapon(item)))
        return FITS_NOWHERE;
    return worn_in != NONE && slots[worn_in].count == 0 ? FITS_AT_ONCE : FITS_IN_PLACE_OF_ANOTHER;
}
