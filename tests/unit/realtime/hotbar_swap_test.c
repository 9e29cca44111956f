/* Switching items and attacking in one tick, before the attributes have caught up. */
#include "scenes.h"

Test(hotbar_swap, gives_the_old_items_damage_and_charge)
{
    bout *b = duel(AXE ", inventory: [wooden_sword]", "");
    play(b, "alex slot 2; alex attack steve");
    cr_assert_eq(damage_to(b, "steve"), 9);
}

Test(hotbar_swap, gives_the_old_items_speed)
{
    bout *b = duel(SWORD ", inventory: [stone_axe]", "");
    recharge_for(b, 11);
    play(b, "alex slot 2; alex attack steve");
    ASSERT_ABOUT(last_swing(b).charge, 0.92);
}

Test(hotbar_swap, gives_the_new_items_enchantments_and_not_the_old_ones)
{
    bout *b = duel("hand: {item: diamond_axe, enchantments: {sharpness: 1}},"
                   "inventory: [{item: stick, enchantments: {sharpness: 5, knockback: 2}}]",
                   "");
    play(b, "alex slot 2; alex attack steve");
    cr_assert_eq(damage_to(b, "steve"), 9 + 3);
    ASSERT_ABOUT(last_knockback(b).z, 1.2);
}

Test(hotbar_swap, to_an_axe_breaks_a_guard_and_away_from_one_does_not)
{
    bout *to = duel(SWORD ", inventory: [diamond_axe]", SHIELD);
    bout *away = duel(AXE ", inventory: [diamond_sword]", SHIELD);
    play(to, "steve hold use; wait 5; alex slot 2; alex attack steve");
    play(away, "steve hold use; wait 5; alex slot 2; alex attack steve");
    cr_assert_eq(COUNT_EVENTS(to, FRAY_EVENT_GUARD_BREAK), 1);
    cr_assert_eq(COUNT_EVENTS(away, FRAY_EVENT_GUARD_BREAK), 0);
}

Test(hotbar_swap, wears_the_new_item)
{
    bout *b = duel(SWORD ", inventory: [diamond_axe]", "");
    play(b, "alex slot 2; alex attack steve");
    cr_assert_eq(wear_of(b, "alex", 0), 0);
    cr_assert_eq(wear_of(b, "alex", 1), 2);
}

Test(hotbar_swap, a_tick_later_the_new_item_hits_with_an_empty_bar)
{
    bout *b = duel(AXE ", inventory: [diamond_sword]", "");
    play(b, "alex slot 2; wait 1; alex attack steve");
    ASSERT_ABOUT(damage_to(b, "steve"), 1.40896);
}
