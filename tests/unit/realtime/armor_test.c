/* What stands between a blow and health: armour, Resistance, enchantments and absorption. */
#include "scenes.h"

/* A blow of 1 is too light to reach the floor of a fifth, so it shows points and toughness. */
static void check_material(const char *material, const int points[4], double toughness,
                           const int durability[4])
{
    static const char *const pieces[] = {"helmet", "chestplate", "leggings", "boots"};
    for (int i = 0; i < 4; i++) {
        bout *b = struck_for(1, formatted("armor: [{item: %s_%s, durability: %d}]", material,
                                          pieces[i], durability[i]));
        ASSERT_ABOUT(damage_to(b, "steve"), 1 - (points[i] - 1 / (2 + toughness / 4)) / 25);
        cr_assert_eq(wear_of(b, "steve", SLOT_HEAD + i), 1, "%s_%s", material, pieces[i]);
    }
}

#define HEAD_TO_FEET(...) ((const int[]){__VA_ARGS__})
#define MATERIAL(material, points, toughness, durability)                                          \
    Test(armor, material##_has_the_points_toughness_and_durability_of_the_game)                    \
    {                                                                                              \
        check_material(#material, points, toughness, durability);                                  \
    }

MATERIAL(leather, HEAD_TO_FEET(1, 3, 2, 1), 0, HEAD_TO_FEET(55, 80, 75, 65))
MATERIAL(copper, HEAD_TO_FEET(2, 4, 3, 1), 0, HEAD_TO_FEET(121, 176, 165, 143))
MATERIAL(golden, HEAD_TO_FEET(2, 5, 3, 1), 0, HEAD_TO_FEET(77, 112, 105, 91))
MATERIAL(chainmail, HEAD_TO_FEET(2, 5, 4, 1), 0, HEAD_TO_FEET(165, 240, 225, 195))
MATERIAL(iron, HEAD_TO_FEET(2, 6, 5, 2), 0, HEAD_TO_FEET(165, 240, 225, 195))
MATERIAL(diamond, HEAD_TO_FEET(3, 8, 6, 3), 2, HEAD_TO_FEET(363, 528, 495, 429))
MATERIAL(netherite, HEAD_TO_FEET(3, 8, 6, 3), 3, HEAD_TO_FEET(407, 592, 555, 481))

static double loss_from(double raw, const char *steve)
{
    return damage_to(struck_for(raw, steve), "steve");
}

Test(armor, points_and_toughness_add_up_over_the_pieces)
{
    ASSERT_ABOUT(loss_from(7, suit_of("diamond", "")), 1.89);
    ASSERT_ABOUT(loss_from(10, suit_of("iron", "")), 10 * (1 - (15 - 10 / 2.0) / 25));
    ASSERT_ABOUT(loss_from(10, suit_of("netherite", "")), 10 * (1 - (20 - 10 / 5.0) / 25));
}

Test(armor, armour_floor_a_huge_blow_still_meets_a_fifth_of_the_points)
{
    ASSERT_ABOUT(loss_from(100, suit_of("diamond", "")), 84);
}

Test(armor, never_stops_more_than_four_fifths)
{
    bout *b = duel_in("content: {items: {iron_boots: {armor: 30}}}", "", "armor: [iron_boots]");
    play(b, "alex attack steve");
    ASSERT_ABOUT(damage_to(b, "steve"), 0.2);
}

Test(armor, counts_only_while_it_is_worn)
{
    cr_assert_eq(loss_from(10, "hand: {item: iron_boots, enchantments: {protection: 4}},"
                               "offhand: iron_helmet, inventory: [iron_chestplate]"),
                 10);
}

Test(armor, resistance_removes_a_fifth_a_level_and_never_heals)
{
    ASSERT_ABOUT(loss_from(10, "effects: {resistance: 1}"), 8);
    ASSERT_ABOUT(loss_from(10, "effects: {resistance: 4}"), 2);
    cr_assert_eq(loss_from(10, "effects: {resistance: 5}"), 0);
    cr_assert_eq(loss_from(10, "effects: {resistance: 6}"), 0);
}

Test(armor, protection_removes_a_twenty_fifth_a_level_on_each_piece_up_to_20)
{
    double plain = loss_from(10, suit_of("iron", ""));
    ASSERT_ABOUT(loss_from(10, suit_of("iron", "protection: 1")), plain * 21 / 25);
    ASSERT_ABOUT(loss_from(10, suit_of("iron", "protection: 4")), plain * 9 / 25);
    ASSERT_ABOUT(loss_from(10, suit_of("iron", "protection: 10")), plain * 5 / 25);
}

Test(armor, feather_falling_does_nothing_against_a_hit)
{
    cr_assert_eq(loss_from(10, suit_of("iron", "feather_falling: 4")),
                 loss_from(10, suit_of("iron", "")));
}

Test(armor, resistance_absorption_every_reduction_comes_before_absorption_and_then_health)
{
    bout *b = struck_for(20, formatted("%s, effects: {resistance: 1}, absorption: 1",
                                       suit_of("netherite", "protection: 4")));
    ASSERT_ABOUT(damage_to(b, "steve"), 2.0736001);
    cr_assert_eq(fighter_named(b, "steve")->absorption, 0);
    ASSERT_ABOUT(health_of(b, "steve"), 18.9263999);
}

Test(armor, absorption_is_4_a_level_and_spares_health_while_it_lasts)
{
    bout *b = struck_for(7, "effects: {absorption: 2}");
    cr_assert_eq(fighter_named(b, "steve")->absorption, 1);
    cr_assert_eq(health_of(b, "steve"), 20);
}
