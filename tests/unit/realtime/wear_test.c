/* Durability: what costs it, Unbreaking, and items that break. */
#include "scenes.h"

static int helmet_wear_from(double raw)
{
    return wear_of(struck_for(raw, suit_of("diamond", "protection: 4")), "steve", SLOT_HEAD);
}

Test(wear, armour_loses_a_quarter_of_the_unreduced_damage_rounded_down_and_at_least_1)
{
    cr_assert_eq(helmet_wear_from(0.5), 1);
    cr_assert_eq(helmet_wear_from(7.9), 1);
    cr_assert_eq(helmet_wear_from(8), 2);
    cr_assert_eq(helmet_wear_from(41), 10);
}

Test(wear, a_fall_costs_armour_nothing)
{
    bout *b = alone("at: [0.5, 15, 0.5], armor: [diamond_boots]", "");
    play(b, "wait 40");
    cr_assert_eq(damage_to(b, "alex"), 12);
    cr_assert_eq(wear_of(b, "alex", SLOT_FEET), 0);
}

Test(wear, a_miss_or_a_blocked_hit_costs_the_weapon_nothing)
{
    bout *b = duel(SWORD, SHIELD);
    play(b, "steve hold use");
    recharge_for(b, 13);
    play(b, "alex attack steve");
    cr_assert_eq(last_swing(b).outcome, FRAY_SWING_BLOCKED);
    cr_assert_eq(wear_of(b, "alex", 0), 0);
}

Test(wear, a_weapon_lands_the_hit_that_takes_its_last_point_and_is_gone)
{
    bout *b = duel("hand: {item: diamond_sword, durability: 1}", "");
    play(b, "alex attack steve; alex hold forward; wait 12; alex attack steve");
    cr_assert_eq(damage_to(b, "steve"), 7 + 1);
    fray_event broke = LAST_EVENT(b, FRAY_EVENT_ITEM_BREAK, .target = "alex");
    cr_assert_str_eq(broke.item_break.item, "diamond_sword");
    cr_assert_str_eq(broke.item_break.slot, "hand");
}

Test(wear, an_item_with_a_point_left_does_not_break)
{
    bout *b = duel("hand: {item: diamond_axe, durability: 3}", "");
    play(b, "alex attack steve");
    cr_assert_eq(wear_of(b, "alex", 0), 1560);
}

Test(wear, armour_meets_the_blow_that_breaks_it_and_no_later_one)
{
    bout *b = struck_for(1, "armor: [{item: iron_chestplate, durability: 1}]");
    ASSERT_ABOUT(damage_to(b, "steve"), 1 - 5.5 / 25);
    cr_assert_str_eq(LAST_EVENT(b, FRAY_EVENT_ITEM_BREAK).item_break.slot, "chest");
    play(b, "alex hold forward; wait 12; alex attack steve");
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_DAMAGE).damage.amount, 1);
}

/* Over many seeds, what one hit costs the item in a fighter's slot. */
static double mean_wear(bout *b, const char *name, int slot)
{
    const int trials = 4000;
    int wear = 0;
    for (int seed = 0; seed < trials; seed++) {
        restart(b, seed);
        play(b, "alex attack steve");
        wear += wear_of(b, name, slot);
    }
    return (double)wear / trials;
}

Test(wear, unbreaking_spares_a_weapon_l_points_in_l_plus_1)
{
    bout *first = duel("hand: {item: iron_sword, enchantments: {unbreaking: 1}}", "");
    bout *third = duel("hand: {item: iron_axe, enchantments: {unbreaking: 3}}", "");
    ASSERT_NEAR(mean_wear(first, "alex", 0), 1 * 0.5, 0.04);
    ASSERT_NEAR(mean_wear(third, "alex", 0), 2 * 0.25, 0.04);
}

Test(wear, unbreaking_spares_armour_four_tenths_as_often)
{
    bout *b = duel(AXE, "armor: [{item: iron_boots, enchantments: {unbreaking: 3}}]");
    ASSERT_NEAR(mean_wear(b, "steve", SLOT_FEET), 2 * (1 - 0.4 * 0.75), 0.04);
}
