#include "campaign/tactics/market.h"

#include "campaign/tactics/camp.h"
#include "tactics/gear.h"
#include "tactics/item_names.h"
#include "tactics/pack.h"

enum { SUPPLY_STOCK = 2, MAX_VALUE = 100000000 };

/* From 1. */
static int tier_number(const campaign *c)
{
    return campaign_tier_index(c) + 1;
}

static int marked_up(const campaign *c, int base)
{
    int percent = 100 + (tier_number(c) - 1) * c->content->campaign->markup_percent;
    return (int)(((int64_t)base * percent + 99) / 100);
}

int market_haggle(const campaign *c, int asked)
{
    battle_state scratch;
    battle view = camp_hero_view(c, &scratch);
    return most(1, least(asked, MAX_VALUE) - hero_of(&view)->stats.of[STAT_RESOURCEFUL]);
}

int market_price(const campaign *c, int base)
{
    return market_haggle(c, marked_up(c, base));
}

int market_value(const tactics_content *content, const stack *of)
{
    const campaign_content *tables = content->campaign;
    const ware *found = NULL;
    for (const trader *t = tables->traders.items; t < tables->traders.items + tables->traders.count;
         t++)
        for (const ware *w = t->wares.items; w < t->wares.items + t->wares.count; w++)
            if (w->item.item == of->item && (!found || stacks_share_name(&w->item, of)))
                found = w;
    if (!found || found->item.count == 0)
        return 0;
    int durability = most(1, item_of(content, of)->durability);
    int64_t value = (int64_t)100 * found->price * of->count * (durability - of->wear) / durability /
                    found->item.count;
    return (int)(value < MAX_VALUE ? value : MAX_VALUE);
}

int offered_enchantment(const offer *service)
{
    for (int i = 0; i < MAX_ENCHANTMENTS; i++)
        if (service->goods.enchantments[i])
            return i;
    return NONE;
}

static void add_offer(campaign *c, offer_kind kind, int stock, int base_price, stack goods)
{
    camp *here = &c->progress.camp;
    here->offers[here->offer_count++] =
        (offer){(uint8_t)kind, (uint8_t)stock, marked_up(c, base_price), goods};
}

/* Going through candidates in order, this takes `*wanted` of the `*left`, each as likely as any. */
static bool is_drawn(int *wanted, int *left, random_stream *dice)
{
    bool drawn = random_below(dice, (*left)--) < *wanted;
    *wanted -= drawn;
    return drawn;
}

static bool is_in_season(const campaign *c, const ware *w)
{
    int tier = tier_number(c);
    return tier >= w->first_biome && tier <= w->last_biome;
}

static void offer_wares(campaign *c, const trader *seller, random_stream *dice)
{
    const ware *end = seller->wares.items + seller->wares.count;
    int wanted = MIN_WARES + random_below(dice, MAX_WARES - MIN_WARES + 1);
    int left = 0;
    for (const ware *w = seller->wares.items; w < end; w++)
        left += is_in_season(c, w);
    for (const ware *w = seller->wares.items; w < end; w++) {
        int stock = stack_limit(item_of(c->content, &w->item)) > 1 ? SUPPLY_STOCK : 1;
        if (is_in_season(c, w) && is_drawn(&wanted, &left, dice))
            add_offer(c, OFFER_ITEM, stock, w->price, w->item);
    }
}

/* Those that are sold, and that would improve something of the hero's, at up to level `best`. */
static uint32_t enchantments_of_use(const campaign *c, int best)
{
    const stack *slots = c->progress.owned.slots;
    uint32_t useful = 0;
    for (size_t i = 0; i < c->content->enchantments.count; i++) {
        const levelled_perk *enchantment = &c->content->enchantments.items[i];
        for (const stack *own = slots; own < slots + SLOT_COUNT; own++)
            if (own->count > 0 && c->content->campaign->enchantment_prices[i] > 0 &&
                (enchantment->classes & FLAG(item_of(c->content, own)->class)) &&
                own->enchantments[i] < least(best, enchantment->max_level))
                useful |= FLAG(i);
    }
    return useful;
}

/* The best level on offer rises by one with each biome. */
static void offer_enchantments(campaign *c, int wanted, random_stream *dice)
{
    int best = tier_number(c);
    uint32_t useful = enchantments_of_use(c, best);
    int left = __builtin_popcount(useful);
    for (size_t i = 0; i < c->content->enchantments.count; i++) {
        if (!(useful & FLAG(i)) || !is_drawn(&wanted, &left, dice))
            continue;
        stack goods = {0};
        int level = least(best, c->content->enchantments.items[i].max_level);
        goods.enchantments[i] = (uint8_t)level;
        add_offer(c, OFFER_ENCHANTMENT, 1, level * c->content->campaign->enchantment_prices[i],
                  goods);
    }
}

/* A place in a table of prices at which there is one, plus 1; or 0. */
static uint8_t pick_priced(const int *prices, size_t count, random_stream *dice)
{
    int wanted = 1;
    int left = 0;
    for (size_t i = 0; i < count; i++)
        left += prices[i] > 0;
    for (size_t i = 0; i < count; i++)
        if (prices[i] > 0 && is_drawn(&wanted, &left, dice))
            return (uint8_t)(i + 1);
    return 0;
}

/* With enough for all four pieces, so that a full set's bonus takes emeralds and not luck. */
static void offer_trim(campaign *c, random_stream *dice)
{
    const campaign_content *tables = c->content->campaign;
    stack goods = {.trim = pick_priced(tables->trim_prices, c->content->trims.count, dice)};
    goods.trim_material = pick_priced(tables->material_prices, c->content->materials.count, dice);
    if (goods.trim && goods.trim_material)
        add_offer(c, OFFER_TRIM, ARMOR_PIECES,
                  tables->trim_prices[goods.trim - 1] +
                      tables->material_prices[goods.trim_material - 1],
                  goods);
}

void market_open(campaign *c, random_stream *dice)
{
    const campaign_content *tables = c->content->campaign;
    bool sure = campaign_is_at_boss(c) || c->progress.battle == 0;
    if (!sure && random_below(dice, 100) >= tables->trader_percent)
        return;
    int index = random_below(dice, (int)tables->traders.count);
    const trader *seller = &tables->traders.items[index];
    c->progress.camp.trader = (uint8_t)(index + 1);
    offer_wares(c, seller, dice);
    offer_enchantments(c, seller->enchantments, dice);
    for (int i = 0; i < seller->trims; i++)
        offer_trim(c, dice);
}
