#include "campaign/tactics/camp.h"

#include "campaign/tactics/market.h"
#include "campaign/tactics/spoils.h"
#include "tactics/gear.h"
#include "tactics/pack.h"
#include "tactics/use.h"

#include <string.h>

/* Each verb works on a copy, so it may refuse half way. */
typedef const char *verb_function(const campaign *c, progress *p, camp_choice choice);

static bool is_among(int index, size_t count)
{
    return index >= 0 && (size_t)index < count;
}

static bool holds_something(const progress *p, int slot)
{
    return is_among(slot, SLOT_COUNT) && p->owned.slots[slot].count > 0;
}

static const char *pick(const campaign *c, progress *p, camp_choice choice)
{
    if (!camp_has_prizes(&p->camp))
        return "there is no prize to pick";
    if (!is_among(choice.index, PRIZE_CHOICES))
        return "there is no such prize";
    for (int i = 0; i < PRIZE_STACKS; i++)
        spoils_stow(c->content, p, p->camp.prizes[choice.index].items[i]);
    memset(p->camp.prizes, 0, sizeof p->camp.prizes);
    return NULL;
}

static int max_health_of(const campaign *c, const progress *p)
{
    battle_state scratch;
    battle view = progress_hero_view(c->content, p, &scratch);
    return hero_of(&view)->max_health;
}

static const char *train(const campaign *c, progress *p, camp_choice choice)
{
    const campaign_content *tables = c->content->campaign;
    if (!is_among(choice.index, tables->trainings.count))
        return "there is no such stat";
    if (p->stat_points == 0)
        return "you have no stat point to spend";
    if (p->trained[choice.index] >= tables->trainings.items[choice.index].max_points)
        return "that is as high as it goes";
    int max_health = max_health_of(c, p);
    p->stat_points--;
    p->trained[choice.index]++;
    p->health += most(0, max_health_of(c, p) - max_health);
    return NULL;
}

static const char *attune(const campaign *c, progress *p, camp_choice choice)
{
    if (!is_among(choice.index, TYPE_COUNT))
        return "there is no such affinity";
    if (p->affinity_points == 0)
        return "you have no affinity point to spend";
    if (p->affinity[choice.index] >= c->content->affinities[choice.index].max_level)
        return "that is as high as it goes";
    p->affinity_points--;
    p->affinity[choice.index]++;
    return NULL;
}

static const char *discard(const campaign *c, progress *p, camp_choice choice)
{
    (void)c;
    p->owned.slots[choice.slot] = (stack){0};
    return NULL;
}

static const char *equip(const campaign *c, progress *p, camp_choice choice)
{
    stack *slots = p->owned.slots;
    if (choice.slot != NONE && !holds_something(p, choice.slot))
        return "no such item in the pack";
    const stack chosen = choice.slot == NONE ? (stack){.item = FIST} : slots[choice.slot];
    int worn_in = gear_slot_for(item_of(c->content, &chosen));
    if (choice.slot >= PACK_SLOTS)
        return stacks_add(c->content, slots, PACK_SLOTS, chosen) ? "the pack is full"
                                                                 : discard(c, p, choice);
    if (worn_in == NONE) {
        p->owned.held = (int8_t)choice.slot;
    } else {
        slots[choice.slot] = slots[worn_in];
        slots[worn_in] = chosen;
    }
    return NULL;
}

static const char *eat(const campaign *c, progress *p, camp_choice choice)
{
    battle_state scratch;
    battle view = progress_hero_view(c->content, p, &scratch);
    item_class class = item_of(c->content, &p->owned.slots[choice.slot])->class;
    if (class != CLASS_FOOD && class != CLASS_POTION)
        return "that is not food";
    if (p->health >= hero_of(&view)->max_health)
        return "you are in full health";
    use_carry_out(&view, choice.slot, hero_of(&view)->at);
    if (hero_of(&view)->health <= p->health)
        return "that would not heal you";
    p->health = hero_of(&view)->health;
    memcpy(p->owned.slots, scratch.hero.slots, sizeof p->owned.slots);
    return NULL;
}

static const char *dismiss(const campaign *c, progress *p, camp_choice choice)
{
    (void)c;
    belongings *owned = &p->owned;
    if (!is_among(choice.index, owned->party_size))
        return "there is no such ally";
    for (int i = choice.index + 1; i < owned->party_size; i++)
        owned->party[i - 1] = owned->party[i];
    owned->party[--owned->party_size] = 0;
    return NULL;
}

/* ---- Trade ---- */

static int price_of(const campaign *c, const progress *p, camp_choice choice)
{
    const campaign_content *tables = c->content->campaign;
    if (choice.verb == CAMP_BUY)
        return is_among(choice.index, p->camp.offer_count)
                   ? market_haggle(c, p->camp.offers[choice.index].price)
                   : 0;
    if (!holds_something(p, choice.slot))
        return 0;
    const stack *own = &p->owned.slots[choice.slot];
    int durability = item_of(c->content, own)->durability;
    if (choice.verb == CAMP_SELL)
        return (int)(((int64_t)market_value(c->content, own) * tables->resale_percent + 9999) /
                     10000);
    if (choice.verb != CAMP_REPAIR || own->wear == 0)
        return 0;
    return market_price(c, (tables->repair_price * own->wear + durability - 1) / durability);
}

int camp_price(const campaign *c, camp_choice choice)
{
    return price_of(c, &c->progress, choice);
}

static const char *pay(const campaign *c, progress *p, camp_choice choice)
{
    p->owned.emeralds -= price_of(c, p, choice);
    return p->owned.emeralds < 0 ? "not enough emeralds" : NULL;
}

static const char *enchant(const tactics_content *content, const offer *service, stack *own)
{
    int which = offered_enchantment(service);
    if (which == NONE ||
        !(content->enchantments.items[which].classes & FLAG(item_of(content, own)->class)))
        return "that enchantment does not go on that item";
    if (own->enchantments[which] >= service->goods.enchantments[which])
        return "it has that enchantment already";
    own->enchantments[which] = service->goods.enchantments[which];
    return NULL;
}

static const char *trim(const tactics_content *content, const offer *service, stack *own)
{
    if (!is_armor(item_of(content, own)))
        return "only armour takes a trim";
    if (own->trim == service->goods.trim && own->trim_material == service->goods.trim_material)
        return "it has that trim already";
    own->trim = service->goods.trim;
    own->trim_material = service->goods.trim_material;
    return NULL;
}

static const char *deliver(const campaign *c, progress *p, const offer *bought, int slot)
{
    if (bought->kind == OFFER_ITEM)
        return stacks_add(c->content, p->owned.slots, PACK_SLOTS, bought->goods)
                   ? "the pack is full"
                   : NULL;
    if (!holds_something(p, slot))
        return "choose an item to have it put on";
    return (bought->kind == OFFER_TRIM ? trim : enchant)(c->content, bought, &p->owned.slots[slot]);
}

static const char *buy(const campaign *c, progress *p, camp_choice choice)
{
    if (!is_among(choice.index, p->camp.offer_count))
        return "there is no such offer";
    offer *bought = &p->camp.offers[choice.index];
    if (bought->stock == 0)
        return "sold out";
    bought->stock--;
    const char *refusal = deliver(c, p, bought, choice.slot);
    return refusal ? refusal : pay(c, p, choice);
}

static const char *sell(const campaign *c, progress *p, camp_choice choice)
{
    int price = price_of(c, p, choice);
    if (price == 0)
        return "the trader would pay nothing for that";
    p->owned.emeralds = least(p->owned.emeralds + price, MAX_EMERALDS);
    return discard(c, p, choice);
}

static const char *repair(const campaign *c, progress *p, camp_choice choice)
{
    const char *refusal =
        p->owned.slots[choice.slot].wear ? pay(c, p, choice) : "that needs no repair";
    p->owned.slots[choice.slot].wear = 0;
    return refusal;
}

/* ---- Choosing ---- */

static const struct {
    verb_function *carry_out;
    bool needs_item, needs_trader;
} verbs[CAMP_VERB_COUNT] = {
    [CAMP_PICK] = {pick, false, false},       [CAMP_TRAIN] = {train, false, false},
    [CAMP_ATTUNE] = {attune, false, false},   [CAMP_EQUIP] = {equip, false, false},
    [CAMP_EAT] = {eat, true, false},          [CAMP_DISCARD] = {discard, true, false},
    [CAMP_DISMISS] = {dismiss, false, false}, [CAMP_BUY] = {buy, false, true},
    [CAMP_SELL] = {sell, true, true},         [CAMP_REPAIR] = {repair, true, true},
};

const char *camp_try(const campaign *c, progress *copy, camp_choice choice)
{
    if (copy->in_battle)
        return "that must wait until the battle is over";
    if (verbs[choice.verb].needs_trader && !copy->camp.trader)
        return "there is no trader here";
    if (verbs[choice.verb].needs_item && !holds_something(copy, choice.slot))
        return "no such item in the pack";
    const char *refusal = verbs[choice.verb].carry_out(c, copy, choice);
    if (refusal)
        return refusal;
    if (!holds_something(copy, copy->owned.held))
        copy->owned.held = NONE;
    spoils_stow_left_over(c->content, copy);
    copy->health = least(copy->health, max_health_of(c, copy));
    return NULL;
}

const char *camp_refusal(const campaign *c, camp_choice choice)
{
    progress copy = c->progress;
    return camp_try(c, &copy, choice);
}

const char *camp_choose(campaign *c, camp_choice choice)
{
    progress copy = c->progress;
    const char *refusal = camp_try(c, &copy, choice);
    if (!refusal)
        c->progress = copy;
    return refusal;
}
