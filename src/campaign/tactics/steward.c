#include "campaign/tactics/steward.h"

#include "campaign/tactics/appraisal.h"
#include "campaign/tactics/camp.h"
#include "campaign/tactics/market.h"
#include "tactics/gear.h"

enum { SPARE_SLOTS = 4 /* kept free for what a battle drops */ };

/* The best outcome among the choices weighed so far. */
typedef struct search {
    const campaign *c;
    progress best;
    double worth;
    bool found;
} search;

static void keep_if_better(search *s, const progress *after)
{
    double worth = appraise(s->c, after);
    if (worth > s->worth)
        *s = (search){s->c, *after, worth, true};
}

/* New armour is worth nothing until it is worn, so it is also weighed with that done. */
static void weigh(search *s, camp_choice choice)
{
    const stack *before = s->c->progress.owned.slots;
    progress after = s->c->progress;
    if (camp_try(s->c, &after, choice))
        return;
    keep_if_better(s, &after);
    bool dressed = false;
    for (int slot = 0; choice.verb != CAMP_EQUIP && slot < PACK_SLOTS; slot++) {
        const stack *own = &after.owned.slots[slot];
        if (own->count > 0 && before[slot].count == 0 &&
            gear_slot_for(item_of(s->c->content, own)) != NONE)
            dressed |= !camp_try(s->c, &after, (camp_choice){CAMP_EQUIP, .slot = slot});
    }
    if (dressed)
        keep_if_better(s, &after);
}

/* For a choice that must be made, however little it brings. Returns whether one could be. */
static bool choose_best(campaign *c, camp_verb wanted, size_t choices)
{
    search s = {.c = c, .worth = -1};
    for (size_t i = 0; i < choices; i++)
        weigh(&s, (camp_choice){wanted, .index = (int)i});
    if (s.found)
        c->progress = s.best;
    return s.found;
}

static bool improve_once(campaign *c)
{
    const progress *p = &c->progress;
    search s = {.c = c, .worth = appraise(c, p)};
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const item_type *item = item_of(c->content, &p->owned.slots[slot]);
        if (p->owned.slots[slot].count == 0 || !(is_weapon(item) || gear_slot_for(item) != NONE))
            continue;
        if (slot < PACK_SLOTS && !is_weapon(item))
            weigh(&s, (camp_choice){CAMP_EQUIP, .slot = slot});
        weigh(&s, (camp_choice){CAMP_REPAIR, .slot = slot});
        for (int i = 0; i < p->camp.offer_count; i++)
            if (p->camp.offers[i].kind != OFFER_ITEM)
                weigh(&s, (camp_choice){CAMP_BUY, i, slot});
    }
    for (int i = 0; i < p->camp.offer_count; i++)
        if (p->camp.offers[i].kind == OFFER_ITEM)
            weigh(&s, (camp_choice){CAMP_BUY, i, NONE});
    if (s.found)
        c->progress = s.best;
    return s.found;
}

static void sell_what_is_outworn(campaign *c)
{
    for (int slot = 0; c->progress.camp.trader && slot < PACK_SLOTS; slot++) {
        const item_type *item = item_of(c->content, &c->progress.owned.slots[slot]);
        progress after = c->progress;
        if ((is_weapon(item) || is_armor(item)) &&
            !camp_try(c, &after, (camp_choice){CAMP_SELL, .slot = slot}) &&
            appraise(c, &after) > appraise(c, &c->progress))
            c->progress = after;
    }
}

/* Only what does nothing but heal, and only if none of that is wasted. The rest is for battle. */
static void eat(campaign *c)
{
    battle_state scratch;
    battle view = camp_hero_view(c, &scratch);
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const item_type *item = item_of(c->content, &c->progress.owned.slots[slot]);
        if (item->class != CLASS_FOOD || item->perk.ability_count != 1)
            continue;
        int amount = c->content->abilities[item->perk.first_ability].amount;
        while (c->progress.health + amount <= hero_of(&view)->max_health &&
               !camp_choose(c, (camp_choice){CAMP_EAT, .slot = slot}))
            continue;
    }
}

/* Throws out the cheapest stack, if the pack is nearly full. Returns whether it did. */
static bool make_room(campaign *c)
{
    const stack *slots = c->progress.owned.slots;
    int spare = 0;
    int cheapest = NONE;
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        spare += slots[slot].count == 0;
        if (slots[slot].count > 0 &&
            (cheapest == NONE ||
             market_value(c->content, &slots[slot]) < market_value(c->content, &slots[cheapest])))
            cheapest = slot;
    }
    return spare < SPARE_SLOTS && !camp_choose(c, (camp_choice){CAMP_DISCARD, .slot = cheapest});
}

void steward_keep_camp(campaign *c)
{
    choose_best(c, CAMP_PICK, PRIZE_CHOICES);
    while (choose_best(c, CAMP_TRAIN, c->content->campaign->trainings.count))
        continue;
    while (choose_best(c, CAMP_ATTUNE, TYPE_COUNT))
        continue;
    while (improve_once(c))
        continue;
    sell_what_is_outworn(c);
    while (c->progress.camp.trader && improve_once(c))
        continue;
    eat(c);
    while (make_room(c))
        continue;
}
