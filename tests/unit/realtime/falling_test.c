/* Fall damage, the void, and who gets the credit. */
#include "scenes.h"

static double damage_from_drop(double height, const char *alex, const char *blocks)
{
    bout *b = alone(formatted("at: [0.5, %g, 0.5], health: 100, %s", height, alex), blocks);
    play(b, "wait 600");
    cr_assert(body_of(b, "alex")->on_ground);
    return damage_to(b, "alex");
}

Test(falling, fall_costs_a_point_for_each_whole_block_after_the_third)
{
    cr_assert_eq(damage_from_drop(3, "", ""), 0);
    cr_assert_eq(damage_from_drop(3.9, "", ""), 0);
    cr_assert_eq(damage_from_drop(4, "", ""), 1);
    cr_assert_eq(damage_from_drop(10, "", ""), 7);
    cr_assert_eq(damage_from_drop(23, "", ""), 20);
}

Test(falling, fall_feather_falling_counts_3_points_a_level)
{
    const char *boots = "armor: [{item: leather_boots, enchantments: {feather_falling: 4}}]";
    ASSERT_ABOUT(damage_from_drop(23, boots, ""), 10.3999996);
}

Test(falling, skips_armour_but_meets_protection_and_resistance)
{
    cr_assert_eq(damage_from_drop(23, suit_of("netherite", ""), ""), 20);
    ASSERT_ABOUT(damage_from_drop(23, suit_of("netherite", "protection: 4"), ""), 7.2);
    ASSERT_ABOUT(damage_from_drop(23, "effects: {resistance: 2}", ""), 12);
}

Test(falling, feather_falling_and_protection_share_the_cap_of_20)
{
    ASSERT_ABOUT(damage_from_drop(23, suit_of("iron", "protection: 4, feather_falling: 1"), ""), 4);
}

Test(falling, is_forgiven_by_water_a_web_or_a_ladder)
{
    cr_assert_eq(damage_from_drop(20, "", "{at: [0, 0, 0], block: water}"), 0);
    cr_assert_eq(damage_from_drop(20, "", "{at: [0, 0, 0], block: cobweb}"), 0);
    cr_assert_eq(damage_from_drop(20, "", "{at: [0, 0, 0], block: ladder}"), 0);
}

Test(falling, is_forgiven_by_the_thin_edge_of_flowing_water)
{
    bout *b = alone("at: [0.5, 15, 0.5]", "{at: [0, 0, 0], block: 'water[level=7]'}");
    play_ticks(b, 40);
    cr_assert_eq(position_of(b, "alex").y, 0);
    cr_assert_eq(damage_to(b, "alex"), 0);
}

Test(falling, counts_again_from_below_a_web)
{
    cr_assert_eq(damage_from_drop(20, "", "{at: [0, 10, 0], block: cobweb}"), 5);
}

Test(falling, a_jump_adds_its_height_to_the_drop)
{
    bout *b = alone("at: [0.5, 3, 0.5]", "{at: [0, 2, 0], block: stone}");
    play(b, "alex hold forward sprint jump; wait 30");
    cr_assert_eq(damage_to(b, "alex"), 1);
}

/* From this height the last tick of the fall is shorter than the slab is high. */
Test(falling, hurts_even_when_the_landing_ends_in_a_step_up)
{
    bout *b = alone("at: [0.5, 9.7, 0.69]", "{at: [0, 0, 1], block: oak_slab}");
    while (position_of(b, "alex").y > 0.5)
        play_ticks(b, 1);
    cr_assert_not(body_of(b, "alex")->on_ground);
    play(b, "alex hold forward");
    cr_assert_eq(position_of(b, "alex").y, 0.5);
    cr_assert_eq(damage_to(b, "alex"), 6);
}

static bout *on_a_ledge_above(const char *ground, int height, const char *steve)
{
    return duel_in(formatted("content: {arenas: {flat: {ground: %s}}}\n"
                             "blocks: [{at: [0, %d, 0], to: [0, %d, 2], block: stone}]",
                             ground, height - 1, height - 1),
                   formatted("at: [0.5, %d, 0.5]", height),
                   formatted("at: [0.5, %d, 2.5], %s", height, steve));
}

Test(falling, the_void_takes_4_every_10_ticks_through_any_defence)
{
    bout *b = on_a_ledge_above(
        "air", 0, formatted("effects: {resistance: 5}, %s", suit_of("iron", "protection: 4")));
    play(b, "steve hold back");
    while (position_of(b, "steve").y >= -128)
        play_ticks(b, 1);
    cr_assert_eq(damage_to(b, "steve"), 4);
    play(b, "wait 39");
    cr_assert_eq(health_of(b, "steve"), 4);
    play(b, "wait 1");
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_DEATH, .label = "void").source, FRAY_NOBODY);
}

Test(falling, a_knock_off_is_credited_to_the_attacker)
{
    bout *cliff = on_a_ledge_above("stone", 40, "");
    bout *abyss = on_a_ledge_above("air", 0, "");
    play(cliff, "alex attack steve; wait 200");
    play(abyss, "alex attack steve; wait 200");
    cr_assert_eq(COUNT_EVENTS(cliff, FRAY_EVENT_DEATH, .source = "alex", .label = "fall"), 1);
    cr_assert_eq(COUNT_EVENTS(abyss, FRAY_EVENT_DEATH, .source = "alex", .label = "void"), 1);
}

Test(falling, the_credit_lasts_however_long_the_fall_does)
{
    bout *b = on_a_ledge_above("air", 300, "health: 100");
    play(b, "alex attack steve; wait 1000");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DEATH, .source = "alex", .label = "void"), 1);
}

static int killer_of_one_who_walks_off_after(int ticks)
{
    bout *b = duel_in("blocks: [{at: [0, 39, 0], to: [0, 39, 4], block: stone}]",
                      "at: [0.5, 40, 0.5]", "at: [0.5, 40, 2.5]");
    play(b, "alex attack steve; wait %d; steve hold back; wait 100", ticks);
    return LAST_EVENT(b, FRAY_EVENT_DEATH).source;
}

Test(falling, the_credit_runs_out_on_the_ground_after_ten_seconds)
{
    cr_assert_eq(killer_of_one_who_walks_off_after(180), 0);
    cr_assert_eq(killer_of_one_who_walks_off_after(200), FRAY_NOBODY);
}
