/* The attack bar: how it scales a hit, and what empties it. */
#include "scenes.h"

#include <string.h>

static uint32_t bits_of(double amount)
{
    float single = (float)amount;
    uint32_t bits = 0;
    memcpy(&bits, &single, sizeof bits);
    return bits;
}

static bout *sword_hit_at(int counter, const char *steve)
{
    bout *b = duel(SWORD, steve);
    play(b, "alex look 0 -90; alex attack; wait %d; alex attack steve", counter);
    return b;
}

/* The losses are those that the game's own armour routine gave lagsugi/PvPBotRL. */
static void check_counter(int counter, double charge, bool strong, double raw, uint32_t loss_bits)
{
    bout *bare = sword_hit_at(counter, "");
    ASSERT_NEAR(last_swing(bare).charge, charge, 1e-6);
    cr_assert_eq(last_swing(bare).kind != FRAY_SWING_WEAK, strong);
    ASSERT_NEAR(damage_to(bare, "steve"), raw, 1e-6);
    bout *armored = sword_hit_at(counter, suit_of("diamond", "protection: 4"));
    uint32_t bits = bits_of(damage_to(armored, "steve"));
    cr_assert_eq(bits, loss_bits, "the loss has bits %08x, not %08x", bits, loss_bits);
}

Test(charge, charge_0_an_empty_bar_does_about_a_fifth)
{
    check_counter(0, 0.04, false, 1.40896, 0x3dde6555);
}

Test(charge, charge_5_damage_grows_with_the_square_of_the_charge)
{
    check_counter(5, 0.44, false, 2.4841599, 0x3e4de6af);
}

Test(charge, charge_11_a_sword_is_strong_before_it_is_full)
{
    check_counter(11, 0.92, true, 6.1398392, 0x3f13e962);
}

Test(charge, charge_12_a_sword_is_one_rounding_short_of_full)
{
    check_counter(12, 0.9999999, true, 6.999999, 0x3f2e2eb0);
}

Test(charge, charge_13_a_sword_is_full)
{
    check_counter(13, 1, true, 7, 0x3f2e2eb1);
}

static int first_strong_counter(const char *item)
{
    bout *b = duel_in("content: {items: {mace: {kind: weapon, damage: 6, speed: 0.6}}}",
                      formatted("hand: %s", item), "");
    int counter = 0;
    do {
        recharge_for(b, ++counter);
        play(b, "alex attack");
    } while (last_swing(b).kind == FRAY_SWING_WEAK && counter < 100);
    return counter;
}

Test(charge, first_strong_tick_a_hit_is_strong_above_nine_tenths)
{
    cr_assert_eq(first_strong_counter("air"), 5);
    cr_assert_eq(first_strong_counter("diamond_sword"), 11);
    cr_assert_eq(first_strong_counter("diamond_axe"), 18);
    cr_assert_eq(first_strong_counter("mace"), 30);
}

Test(charge, strength_is_scaled_by_the_square_and_sharpness_by_the_charge_itself)
{
    bout *b = duel("hand: {item: diamond_sword, enchantments: {sharpness: 5}},"
                   "effects: {strength: 1}",
                   "");
    recharge_for(b, 5);
    play(b, "alex attack steve");
    ASSERT_ABOUT(damage_to(b, "steve"), 10 * (0.2 + 0.8 * 0.44 * 0.44) + 0.44 * 3);
}

/* A diamond sword's charge on the tick after `lines`. From counter n it is (n + 0.5) / 12.5. */
static double charge_after(const char *lines)
{
    bout *b = duel(SWORD ", inventory: [iron_sword, diamond_sword], offhand: stone_sword", SHIELD);
    play(b, "%s", lines);
    play(b, "alex attack");
    return last_swing(b).charge;
}

Test(charge, a_fighter_starts_charged)
{
    cr_assert_eq(charge_after(""), 1);
}

Test(charge, a_hit_empties_the_bar)
{
    ASSERT_ABOUT(charge_after("alex attack steve"), 0.12);
}

Test(charge, a_swing_at_the_air_empties_the_bar)
{
    ASSERT_ABOUT(charge_after("alex look 180 0; alex attack"), 0.12);
}

Test(charge, a_hit_that_the_victim_ignores_empties_the_bar)
{
    ASSERT_ABOUT(charge_after("alex attack steve; wait 2; alex attack steve"), 0.12);
}

Test(charge, a_blocked_hit_empties_the_bar)
{
    ASSERT_ABOUT(charge_after("steve hold use; wait 5; alex attack steve"), 0.12);
}

Test(charge, taking_up_another_type_of_item_empties_the_bar)
{
    ASSERT_ABOUT(charge_after("alex slot 2"), 0.04);
    ASSERT_ABOUT(charge_after("alex swap"), 0.04);
    ASSERT_ABOUT(charge_after("alex move-item 2 1"), 0.04);
}

Test(charge, taking_up_another_item_of_the_same_type_keeps_the_bar)
{
    cr_assert_eq(charge_after("alex slot 3"), 1);
}

Test(charge, changing_slot_and_back_within_a_tick_keeps_the_bar)
{
    cr_assert_eq(charge_after("alex slot 2; alex slot 1"), 1);
}
