#include "campaign/tactics/journey.h"

#include "campaign/tactics/market.h"
#include "tactics/attack.h"
#include "tactics/gear.h"

TestSuite(tactics_camp, .fini = journeys_end);

static battle_state view_state;

static battle view_of(const campaign *c)
{
    return camp_hero_view(c, &view_state);
}

static int stat_of(const campaign *c, stat_id stat)
{
    battle view = view_of(c);
    return hero_of(&view)->stats.of[stat];
}

static camp_choice train_in(const campaign *c, const char *name)
{
    return (camp_choice){CAMP_TRAIN, .index = TABLE_FIND(c->content->campaign->trainings, name)};
}

/* A trader with one offer, and 10 emeralds to spend. */
static campaign *at_market(offer_kind kind, int stock, int price)
{
    campaign *c = journey(1);
    c->progress.owned.emeralds = 10;
    c->progress.camp = (camp){
        .trader = 1, .offer_count = 1, .offers = {{(uint8_t)kind, (uint8_t)stock, price, {0}}}};
    return c;
}

static void fill_pack(campaign *c)
{
    while (c->progress.owned.slots[PACK_SLOTS - 1].count == 0)
        give(c, "stick");
}

Test(tactics_camp, a_stat_point_buys_one_of_a_stat_or_two_health)
{
    const struct {
        const char *name;
        stat_id stat;
    } rows[] = {{"speed", STAT_SPEED},
                {"ap", STAT_AP},
                {"melee_power", STAT_MELEE_POWER},
                {"ranged_power", STAT_RANGED_POWER},
                {"armor_class", STAT_ARMOR_CLASS},
                {"luck", STAT_LUCK},
                {"resourceful", STAT_RESOURCEFUL},
                {"vitality", STAT_VITALITY}};
    campaign *c = journey(1);
    c->progress.stat_points = 8;
    int before[8];
    for (int i = 0; i < 8; i++) {
        before[i] = stat_of(c, rows[i].stat);
        assert_chosen(c, train_in(c, rows[i].name));
    }
    assert_turned_down(c, train_in(c, "luck"), "you have no stat point to spend");
    march(c);
    const unit *hero = hero_of(&c->fight.battle);
    for (int i = 0; i < 8; i++)
        cr_assert_eq(hero->stats.of[rows[i].stat], before[i] + 1, "%s", rows[i].name);
    cr_assert(hero->health == 22 && hero->max_health == 22);
}

Test(tactics_camp, a_stat_has_a_ceiling)
{
    campaign *c = journey(1);
    c->progress.stat_points = 100;
    camp_choice ap = train_in(c, "ap");
    for (int i = 0; i < c->content->campaign->trainings.items[ap.index].max_points; i++)
        assert_chosen(c, ap);
    assert_turned_down(c, ap, "that is as high as it goes");
}

Test(tactics_camp, an_affinity_point_adds_three_damage_of_its_type)
{
    campaign *c = journey(1);
    c->progress.affinity_points = 1;
    assert_chosen(c, (camp_choice){CAMP_ATTUNE, .index = TYPE_SLASHING});
    assert_turned_down(c, (camp_choice){CAMP_ATTUNE, .index = TYPE_PET},
                       "you have no affinity point to spend");
    march(c);
    cr_assert_eq(attack_power(&c->fight.battle, 0), 4 + 3);
}

Test(tactics_camp, one_of_three_different_prizes_is_picked_and_armour_comes_in_pairs)
{
    campaign *c = journey(1);
    int pairs = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        campaign_start(c, seed);
        win_battles(c, 1);
        const prize *prizes = c->progress.camp.prizes;
        cr_assert(prizes[0].items[0].item != prizes[1].items[0].item &&
                  prizes[1].items[0].item != prizes[2].items[0].item);
        prize chosen = prizes[1];
        const item_type *first = item_of(c->content, &chosen.items[0]);
        assert_chosen(c, (camp_choice){CAMP_PICK, .index = 1});
        cr_assert_geq(count_owned(c, first->name), chosen.items[0].count);
        assert_turned_down(c, (camp_choice){CAMP_PICK, .index = 0}, "there is no prize to pick");
        if (is_armor(first)) {
            const item_type *second = item_of(c->content, &chosen.items[1]);
            cr_assert(second->set == first->set && count_owned(c, second->name) == 1);
            pairs++;
        }
    }
    cr_assert_gt(pairs, 0);
}

Test(tactics_camp, armour_is_put_on_swapped_and_taken_off)
{
    campaign *c = journey(1);
    int slot = give(c, "iron_chestplate");
    int leather = stat_of(c, STAT_ARMOR_CLASS);
    assert_chosen(c, (camp_choice){CAMP_EQUIP, .slot = slot});
    cr_assert_eq(stat_of(c, STAT_ARMOR_CLASS), leather - 3 + 5);
    cr_assert_eq(c->progress.owned.slots[slot].item, stack_named(c, "leather_chestplate").item);
    assert_chosen(c, (camp_choice){CAMP_EQUIP, .slot = SLOT_CHEST});
    cr_assert(stat_of(c, STAT_ARMOR_CLASS) == leather - 3 &&
              count_owned(c, "iron_chestplate") == 1);
    fill_pack(c);
    assert_turned_down(c, (camp_choice){CAMP_EQUIP, .slot = SLOT_FEET}, "the pack is full");
}

Test(tactics_camp, food_heals_and_is_not_wasted_on_full_health)
{
    campaign *c = journey(1);
    camp_choice beef = {CAMP_EAT, .slot = give(c, "cooked_beef")};
    assert_turned_down(c, beef, "you are in full health");
    c->progress.health = 9;
    assert_turned_down(c, (camp_choice){CAMP_EAT, .slot = give(c, "speed_potion")},
                       "that would not heal you");
    assert_turned_down(c, (camp_choice){CAMP_EAT, .slot = 0}, "that is not food");
    assert_chosen(c, beef);
    cr_assert(c->progress.health == 14 && count_owned(c, "cooked_beef") == 0);
}

Test(tactics_camp, loot_that_finds_no_room_waits_until_there_is_some)
{
    campaign *c = journey(1);
    win_battles(c, 1);
    fill_pack(c);
    c->progress.camp.prizes[0] = (prize){{stack_named(c, "mace")}};
    assert_chosen(c, (camp_choice){CAMP_PICK, .index = 0});
    cr_assert_eq(count_owned(c, "mace"), 0);
    assert_chosen(c, (camp_choice){CAMP_DISCARD, .slot = PACK_SLOTS - 1});
    cr_assert_eq(count_owned(c, "mace"), 1);
}

Test(tactics_camp, an_ally_can_be_dismissed)
{
    campaign *c = journey(1);
    belongings *owned = &c->progress.owned;
    owned->party_size = 2;
    owned->party[0] = (int16_t)TABLE_FIND(c->content->creatures, "wolf");
    owned->party[1] = (int16_t)TABLE_FIND(c->content->creatures, "cat");
    assert_chosen(c, (camp_choice){CAMP_DISMISS, .index = 0});
    cr_assert(owned->party_size == 1 &&
              owned->party[0] == TABLE_FIND(c->content->creatures, "cat"));
    assert_turned_down(c, (camp_choice){CAMP_DISMISS, .index = 1}, "there is no such ally");
}

Test(tactics_camp, nothing_is_chosen_during_a_battle_or_traded_with_no_trader)
{
    campaign *c = journey(1);
    assert_turned_down(c, (camp_choice){CAMP_SELL, .slot = 0}, "there is no trader here");
    march(c);
    assert_turned_down(c, (camp_choice){CAMP_DISCARD, .slot = 0},
                       "that must wait until the battle is over");
}

Test(tactics_camp,
     there_are_eight_traders_with_three_to_five_wares_and_one_always_comes_before_a_boss)
{
    campaign *c = journey(1);
    uint32_t traders_met = 0;
    for (int run = 0; run < 200; run++) {
        random_stream dice = random_stream_of(run, 0);
        c->progress.biome = run % 5;
        c->progress.battle = 4;
        c->progress.camp = (camp){0};
        market_open(c, &dice);
        int wares = 0;
        for (int i = 0; i < c->progress.camp.offer_count; i++)
            wares += c->progress.camp.offers[i].kind == OFFER_ITEM;
        cr_assert(wares >= 3 && wares <= 5);
        traders_met |= FLAG(c->progress.camp.trader);
    }
    cr_assert_eq(traders_met, 0xff << 1);
}

Test(tactics_camp, prices_rise_by_35_percent_a_biome_rounded_up_and_resourceful_takes_one_off)
{
    campaign *c = journey(1);
    cr_assert_eq(market_price(c, 10), 10);
    c->progress.biome = 1;
    cr_assert_eq(market_price(c, 10), 14);
    c->progress.biome = 4;
    cr_assert_eq(market_price(c, 10), 24);
    c->progress.stat_points = 1;
    assert_chosen(c, train_in(c, "resourceful"));
    cr_assert_eq(market_price(c, 10), 23);
    c->progress.biome = 0;
    cr_assert_eq(market_price(c, 1), 1);
}

Test(tactics_camp, resourceful_counts_with_the_trader_who_is_already_there)
{
    campaign *c = at_market(OFFER_ITEM, 1, 6);
    c->progress.camp.offers[0].goods = stack_named(c, "crossbow");
    c->progress.stat_points = 1;
    assert_chosen(c, train_in(c, "resourceful"));
    assert_chosen(c, (camp_choice){CAMP_BUY, 0, NONE});
    cr_assert_eq(c->progress.owned.emeralds, 10 - 5);
}

Test(tactics_camp, buying_takes_emeralds_stock_and_room)
{
    campaign *c = at_market(OFFER_ITEM, 2, 6);
    const camp_choice buy = {CAMP_BUY, 0, NONE};
    c->progress.camp.offers[0].goods = stack_named(c, "crossbow");
    assert_chosen(c, buy);
    cr_assert(c->progress.owned.emeralds == 4 && count_owned(c, "crossbow") == 1);
    assert_turned_down(c, buy, "not enough emeralds");
    c->progress.owned.emeralds = 20;
    fill_pack(c);
    assert_turned_down(c, buy, "the pack is full");
    assert_chosen(c, (camp_choice){CAMP_DISCARD, .slot = 0});
    assert_chosen(c, buy);
    assert_turned_down(c, buy, "sold out");
}

Test(tactics_camp, a_trader_enchants_an_item_that_can_bear_it)
{
    campaign *c = at_market(OFFER_ENCHANTMENT, 2, 4);
    int sharpness = TABLE_FIND(c->content->enchantments, "sharpness");
    c->progress.camp.offers[0].goods.enchantments[sharpness] = 2;
    assert_turned_down(c, (camp_choice){CAMP_BUY, 0, SLOT_CHEST},
                       "that enchantment does not go on that item");
    assert_chosen(c, (camp_choice){CAMP_BUY, 0, 0});
    assert_turned_down(c, (camp_choice){CAMP_BUY, 0, 0}, "it has that enchantment already");
    cr_assert(c->progress.owned.slots[0].enchantments[sharpness] == 2 &&
              c->progress.owned.emeralds == 6);
}

Test(tactics_camp, a_trader_trims_armour)
{
    campaign *c = at_market(OFFER_TRIM, 4, 3);
    stack *goods = &c->progress.camp.offers[0].goods;
    goods->trim = (uint8_t)(TABLE_FIND(c->content->trims, "wayfinder") + 1);
    goods->trim_material = (uint8_t)(TABLE_FIND(c->content->materials, "emerald") + 1);
    assert_turned_down(c, (camp_choice){CAMP_BUY, 0, 0}, "only armour takes a trim");
    assert_chosen(c, (camp_choice){CAMP_BUY, 0, SLOT_FEET});
    cr_assert(stat_of(c, STAT_SPEED) == 4 && stat_of(c, STAT_AP) == 4);
}

Test(tactics_camp, a_trader_repairs_and_buys_for_less_than_it_sells)
{
    campaign *c = at_market(OFFER_ITEM, 0, 0);
    int slot = give(c, "diamond_sword");
    camp_choice repair = {CAMP_REPAIR, .slot = slot};
    camp_choice sell = {CAMP_SELL, .slot = slot};
    assert_turned_down(c, repair, "that needs no repair");
    int when_new = camp_price(c, sell);
    cr_assert_eq(when_new, 10 * c->content->campaign->resale_percent / 100);
    c->progress.owned.slots[slot].wear = 1560;
    assert_turned_down(c, sell, "the trader would pay nothing for that");
    assert_chosen(c, repair);
    assert_chosen(c, sell);
    cr_assert_eq(c->progress.owned.emeralds, 10 - c->content->campaign->repair_price + when_new);
    cr_assert_eq(count_owned(c, "diamond_sword"), 0);
    cr_assert_eq(camp_price(c, (camp_choice){CAMP_SELL, .slot = give(c, "egg")}), 1);
}
