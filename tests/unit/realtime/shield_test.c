/* Blocking, and the axe's guard break. */
#include "scenes.h"

static bout *guarded(const char *alex, const char *steve, int raised_ticks)
{
    bout *b = duel(alex, steve);
    play(b, "steve hold use; wait %d", raised_ticks);
    return b;
}

static double loss_after_hit(bout *b)
{
    play(b, "alex attack steve");
    cr_assert_neq(last_swing(b).outcome, FRAY_SWING_MISSED);
    return damage_to(b, "steve");
}

Test(shield, shield_blocks_everything_after_5_ticks_and_nothing_after_4)
{
    cr_assert_eq(loss_after_hit(guarded(AXE, SHIELD, 4)), 9);
    cr_assert_eq(loss_after_hit(guarded(AXE, SHIELD, 5)), 0);
}

Test(shield, shield_covers_89_degrees_to_either_side_and_not_91)
{
    cr_assert_eq(loss_after_hit(guarded(AXE, SHIELD ", yaw: 91", 5)), 0);
    cr_assert_eq(loss_after_hit(guarded(AXE, SHIELD ", yaw: -91", 5)), 0);
    cr_assert_eq(loss_after_hit(guarded(AXE, SHIELD ", yaw: 89", 5)), 9);
    cr_assert_eq(loss_after_hit(guarded(AXE, SHIELD ", yaw: -89", 5)), 9);
}

Test(shield, blocks_at_any_pitch)
{
    bout *b = guarded(SWORD, SHIELD, 5);
    play(b, "steve look 180 90");
    cr_assert_eq(loss_after_hit(b), 0);
}

Test(shield, blocks_from_either_hand_and_not_from_the_pack)
{
    cr_assert_eq(loss_after_hit(guarded(SWORD, "hand: shield", 5)), 0);
    cr_assert_eq(loss_after_hit(guarded(SWORD, "inventory: [shield]", 5)), 7);
}

Test(shield, does_not_block_a_fall)
{
    bout *b = alone("at: [0.5, 10, 0.5], " SHIELD, "");
    play(b, "alex hold use; wait 30");
    cr_assert_eq(damage_to(b, "alex"), 7);
}

static bool blocks_after(const char *steve, const char *lines)
{
    bout *b = guarded(SWORD, steve, 5);
    play(b, "%s", lines);
    return loss_after_hit(b) == 0;
}

Test(shield, starts_its_5_ticks_again_once_it_has_been_lowered)
{
    cr_assert_not(blocks_after(SHIELD, "steve release use"));
    cr_assert_not(blocks_after(SHIELD, "steve release use; steve hold use; wait 4"));
    cr_assert(blocks_after(SHIELD, "steve release use; steve hold use; wait 5"));
}

Test(shield, comes_down_for_its_bearers_swing)
{
    cr_assert_not(blocks_after(SHIELD, "steve look 180 -90; steve attack; wait 4"));
    cr_assert(blocks_after(SHIELD, "steve look 180 -90; steve attack; wait 5"));
}

Test(shield, comes_down_when_it_changes_hands_or_is_replaced)
{
    cr_assert_not(blocks_after(SHIELD, "steve swap"));
    cr_assert_not(blocks_after("hand: shield, inventory: [shield]", "steve slot 2"));
    cr_assert_not(blocks_after(SHIELD ", inventory: [shield]", "steve move-item 2 offhand"));
}

Test(shield, in_the_off_hand_stays_up_through_a_change_of_slot)
{
    cr_assert(blocks_after(SHIELD ", inventory: [iron_axe]", "steve slot 2"));
}

static int wear_from_blocking(const char *alex)
{
    bout *b = guarded(alex, SHIELD, 5);
    play(b, "alex attack steve");
    cr_assert_eq(last_swing(b).outcome, FRAY_SWING_BLOCKED);
    return wear_of(b, "steve", SLOT_OFFHAND);
}

Test(shield, shield_wears_by_1_more_than_a_blow_of_3_or_over)
{
    cr_assert_eq(wear_from_blocking(AXE), 10);
    cr_assert_eq(wear_from_blocking("hand: {item: stick, enchantments: {sharpness: 2}}"), 0);
    cr_assert_eq(wear_from_blocking("hand: {item: stick, enchantments: {sharpness: 3}}"), 4);
    cr_assert_eq(wear_from_blocking("hand: {item: stick, enchantments: {sharpness: 4}}"), 4);
}

Test(shield, has_336_points_of_durability)
{
    cr_assert_eq(
        wear_of(duel("offhand: {item: shield, durability: 336}", ""), "alex", SLOT_OFFHAND), 0);
}

Test(shield, stops_the_blow_that_breaks_it_and_a_spare_must_be_raised_afresh)
{
    bout *b = guarded(SWORD, "hand: {item: shield, durability: 8}, " SHIELD, 5);
    cr_assert_eq(loss_after_hit(b), 0);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_ITEM_BREAK, .label = "shield"), 1);
    cr_assert_gt(loss_after_hit(b), 0);
}

Test(shield, blocked_hits_change_neither_health_nor_place_nor_armour)
{
    bout *b = guarded("hand: {item: diamond_sword, enchantments: {knockback: 2}}",
                      SHIELD ", armor: [iron_helmet]", 5);
    play(b, "alex attack steve; wait 3; alex attack steve; wait 10");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK), 2);
    cr_assert_eq(health_of(b, "steve"), 20);
    cr_assert_eq(position_of(b, "steve").z, 2.5);
    cr_assert_eq(position_of(b, "steve").y, 0);
    cr_assert_eq(wear_of(b, "steve", SLOT_HEAD), 0);
}

Test(shield, a_hit_just_after_a_blocked_one_does_full_damage_and_does_not_push)
{
    bout *b = guarded("", SHIELD, 5);
    play(b, "alex attack steve; wait 1; steve release use; wait 5");
    cr_assert_eq(loss_after_hit(b), 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_KNOCKBACK), 0);
}

Test(shield, slows_a_walk_to_a_fifth_and_allows_no_sprint)
{
    ASSERT_NEAR(steady_speed(alone(SHIELD, ""), "forward sprint use"), 4.3171813 / 5, 1e-3);
}

Test(guard_break, shield_an_axe_disables_it_for_100_ticks)
{
    bout *b = guarded(AXE, SHIELD, 5);
    play(b, "alex attack steve; wait 99; steve use");
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_GUARD_BREAK).disabled_ticks, 100);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_REFUSED), 1);
    play(b, "steve use");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_REFUSED), 1);
}

Test(guard_break, a_shield_that_is_still_held_blocks_again_after_105_ticks)
{
    bout *early = guarded(AXE, SHIELD, 5);
    bout *on_time = guarded(AXE, SHIELD, 5);
    play(early, "alex attack steve; wait 104");
    play(on_time, "alex attack steve; wait 105");
    cr_assert_eq(loss_after_hit(early), 9);
    cr_assert_eq(loss_after_hit(on_time), 0);
}

Test(guard_break, comes_from_every_axe_at_any_charge)
{
    static const char *const axes[] = {"wooden", "golden",  "stone",    "copper",
                                       "iron",   "diamond", "netherite"};
    for (size_t i = 0; i < sizeof axes / sizeof *axes; i++) {
        bout *b = guarded(formatted("hand: %s_axe", axes[i]), SHIELD, 5);
        play(b, "alex look 0 -90; alex attack; alex attack steve");
        cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_GUARD_BREAK).disabled_ticks, 100);
    }
}

Test(guard_break, does_not_come_from_a_sword_or_from_an_axe_that_was_not_blocked)
{
    bout *sword = guarded(SWORD, SHIELD, 5);
    bout *behind = guarded(AXE, SHIELD ", yaw: 0", 5);
    play(sword, "alex attack steve");
    play(behind, "alex attack steve");
    cr_assert_eq(COUNT_EVENTS(sword, FRAY_EVENT_GUARD_BREAK), 0);
    cr_assert_eq(COUNT_EVENTS(behind, FRAY_EVENT_GUARD_BREAK), 0);
}

Test(guard_break, works_while_the_victim_is_invulnerable)
{
    bout *b = guarded(AXE, SHIELD, 3);
    play(b, "alex attack steve; wait 2; alex attack steve");
    cr_assert_eq(damage_to(b, "steve"), 9);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_GUARD_BREAK), 1);
}

Test(guard_break, disables_the_fighters_other_shields_too)
{
    bout *b = guarded(AXE, SHIELD ", inventory: [shield]", 5);
    play(b, "alex attack steve; wait 1; steve slot 2; wait 30");
    cr_assert_eq(loss_after_hit(b), 9);
}

Test(guard_break, gives_the_victim_its_full_speed_back)
{
    bout *b = guarded(AXE, SHIELD, 5);
    play(b, "alex attack steve; wait 1; steve hold back; wait 30");
    ASSERT_NEAR(body_of(b, "steve")->last_move.z, 4.3171813 / 20, 1e-4);
}
