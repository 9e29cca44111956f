/* Each weapon's damage, speed and durability, and what adds to its damage. */
#include "scenes.h"

static void check_weapon(const char *item, double damage, double speed, int durability, int wear)
{
    bout *b = duel(formatted("hand: {item: %s, durability: %d}", item, durability), "");
    cr_assert_eq(wear_of(b, "alex", 0), 0, "%s is not new with %d points left", item, durability);
    play(b, "alex attack steve; wait 2; alex attack");
    cr_assert_eq(damage_to(b, "steve"), damage);
    cr_assert_eq(wear_of(b, "alex", 0), wear);
    ASSERT_ABOUT(last_swing(b).charge, 2.5 / (20 / speed));
}

#define WEAPON(item, damage, speed, durability, wear_per_hit)                                      \
    Test(weapons, item##_has_the_damage_speed_and_durability_of_the_game)                          \
    {                                                                                              \
        check_weapon(#item, damage, speed, durability, wear_per_hit);                              \
    }

WEAPON(wooden_sword, 4, 1.6, 59, 1)
WEAPON(golden_sword, 4, 1.6, 32, 1)
WEAPON(stone_sword, 5, 1.6, 131, 1)
WEAPON(copper_sword, 5, 1.6, 190, 1)
WEAPON(iron_sword, 6, 1.6, 250, 1)
WEAPON(diamond_sword, 7, 1.6, 1561, 1)
WEAPON(netherite_sword, 8, 1.6, 2031, 1)
WEAPON(wooden_axe, 7, 0.8, 59, 2)
WEAPON(golden_axe, 7, 1.0, 32, 2)
WEAPON(stone_axe, 9, 0.8, 131, 2)
WEAPON(copper_axe, 9, 0.8, 190, 2)
WEAPON(iron_axe, 9, 0.9, 250, 2)
WEAPON(diamond_axe, 9, 1.0, 1561, 2)
WEAPON(netherite_axe, 10, 1.0, 2031, 2)
WEAPON(trident, 9, 1.1, 250, 1)

static double damage_dealt_by(const char *alex)
{
    bout *b = duel(alex, "");
    play(b, "alex attack steve");
    return damage_to(b, "steve");
}

Test(weapons, a_fist_does_1_and_charges_four_times_a_second)
{
    bout *b = duel("", "");
    play(b, "alex attack steve; wait 2; alex attack");
    cr_assert_eq(damage_to(b, "steve"), 1);
    ASSERT_ABOUT(last_swing(b).charge, 0.5);
}

Test(weapons, an_item_that_is_no_weapon_hits_as_a_fist_does)
{
    cr_assert_eq(damage_dealt_by("hand: stick"), 1);
    cr_assert_eq(damage_dealt_by("hand: diamond_helmet"), 1);
}

Test(weapons, a_sword_in_the_off_hand_adds_nothing)
{
    cr_assert_eq(damage_dealt_by("offhand: {item: diamond_sword, enchantments: {sharpness: 5}}"),
                 1);
}

Test(weapons, strength_wood_strength_adds_3_a_level)
{
    cr_assert_eq(damage_dealt_by("hand: wooden_sword, effects: {strength: 1}"), 7);
    cr_assert_eq(damage_dealt_by("hand: wooden_sword, effects: {strength: 2}"), 10);
}

Test(weapons, weakness_takes_4_away)
{
    cr_assert_eq(damage_dealt_by(SWORD ", effects: {weakness: 1}"), 3);
}

Test(weapons, a_blow_weakened_to_nothing_neither_hurts_nor_pushes)
{
    bout *b = duel("effects: {weakness: 1}", "");
    play(b, "alex attack steve");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE), 0);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_KNOCKBACK), 0);
}

Test(weapons, sharpness_adds_a_half_and_another_half_a_level)
{
    cr_assert_eq(damage_dealt_by("hand: {item: diamond_sword, enchantments: {sharpness: 1}}"), 8);
    cr_assert_eq(damage_dealt_by("hand: {item: diamond_sword, enchantments: {sharpness: 5}}"), 10);
}
