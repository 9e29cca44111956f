/* Placing and digging blocks, buckets, the flow of fluids, and fire. */
#include "scenes.h"

#define OUT_OF_SIGHT "that block is out of reach, or out of sight"

Test(placing, puts_a_block_against_the_clicked_face_and_spends_it)
{
    bout *b = alone("hand: {item: obsidian, count: 4}", "");
    play(b, "alex use on 2 -1 0; alex use on 2 0 0 west; alex look 0 45; alex use");
    cr_assert_str_eq(block_at(b, 2, 0, 0), "obsidian");
    cr_assert_str_eq(block_at(b, 1, 0, 0), "obsidian");
    cr_assert_str_eq(block_at(b, 0, 0, 2), "obsidian");
    cr_assert_eq(stack_of(b, "alex", 0)->count, 1);
    play(b, "alex look 0 0; alex hold forward; wait 40");
    ASSERT_ABOUT(position_of(b, "alex").z, 2 - 0.3);
}

Test(placing, is_refused_beyond_4_5_through_a_wall_and_inside_a_body)
{
    bout *b =
        duel_in("blocks: [{at: [2, 0, -3], to: [2, 3, 3], block: stone}]", "hand: obsidian", "");
    assert_refused(b, "use on -5 -1 0", OUT_OF_SIGHT);
    assert_refused(b, "use on 3 -1 0", OUT_OF_SIGHT);
    assert_refused(b, "use on 0 -1 2", "something is in the way");
    assert_refused(b, "use on 0 -1 0", "something is in the way");
}

Test(placing, a_click_does_not_pass_through_a_fighter)
{
    bout *b = duel("hand: cobweb", "");
    play(b, "alex look 0 30");
    assert_refused(b, "use", "nothing in either hand can be used");
}

Test(placing, a_web_aimed_through_a_wall_is_refused_and_changes_nothing)
{
    bout *b =
        duel_in("blocks: [{at: [-3, 0, 1], to: [3, 3, 1], block: glass}]", "hand: cobweb", "");
    assert_refused(b, "use on 0 -1 2", OUT_OF_SIGHT);
}

Test(placing, a_web_goes_at_a_fighters_feet_and_holds_them)
{
    bout *b = duel("hand: cobweb", "yaw: 0");
    play(b, "alex use on 0 -1 2; wait 1; steve hold forward; wait 20");
    ASSERT_NEAR(position_of(b, "steve").z - 2.5, 20 * 0.098 * 0.25, 1e-3);
}

Test(placing, a_jump_leaves_room_to_pillar_up)
{
    bout *b = alone("hand: {item: cobblestone, count: 64}", "");
    play(b, "alex look 0 90; alex hold jump use; wait 50; alex release jump; wait 20");
    cr_assert_geq(position_of(b, "alex").y, 4);
}

Test(digging, takes_the_ticks_that_hardness_and_the_tool_give)
{
    static const struct {
        const char *block, *hand;
        int ticks, wear;
    } digs[] = {
        {"obsidian", "diamond_pickaxe", 188, 1},
        {"obsidian", "{item: netherite_pickaxe, enchantments: {efficiency: 5}}", 43, 1},
        {"obsidian", "iron_pickaxe", 834, 1},
        {"cobweb", "iron_sword", 8, 2},
        {"oak_planks", "diamond_axe", 8, 1},
        {"dirt", "air", 15, 0},
        {"dirt", "mace", 15, 2},
        {"dirt", "trident", 15, 2},
        {"dirt", "bow", 15, 0},
        {"stone", "air", 150, 0},
    };
    for (size_t i = 0; i < sizeof digs / sizeof *digs; i++) {
        bout *b = alone(formatted("hand: %s", digs[i].hand),
                        formatted("{at: [2, 0, 0], block: %s}", digs[i].block));
        play(b, "alex mine 2 0 0; wait %d", digs[i].ticks - 1);
        cr_assert_str_eq(block_at(b, 2, 0, 0), digs[i].block);
        play_ticks(b, 1);
        cr_assert_str_eq(block_at(b, 2, 0, 0), "air", "%s", digs[i].hand);
        cr_assert_eq(wear_of(b, "alex", 0), digs[i].wear);
    }
}

Test(digging, the_next_block_begins_6_ticks_after_one_breaks)
{
    bout *b = alone("", "{at: [2, 0, 0], to: [2, 0, 1], block: dirt}");
    play(b, "alex mine 2 0 0; wait 15; alex mine 2 0 1; wait %d", 5 + 14);
    cr_assert_str_eq(block_at(b, 2, 0, 1), "dirt");
    play_ticks(b, 1);
    cr_assert_str_eq(block_at(b, 2, 0, 1), "air");
}

Test(digging, stops_when_the_digger_looks_away_and_never_starts_on_bedrock)
{
    bout *b = alone("", "{at: [2, 0, 0], block: dirt}, {at: [-2, 0, 0], block: bedrock}");
    play(b, "alex mine 2 0 0; wait 10; alex look 0 0; wait 20");
    cr_assert_str_eq(block_at(b, 2, 0, 0), "dirt");
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_DIG).dig.stage, -1);
    assert_refused(b, "mine -2 0 0", "that cannot be dug");
}

Test(buckets, water_spreads_7_blocks_and_drains_once_it_is_scooped_up)
{
    bout *b = alone("hand: water_bucket", "");
    play(b, "alex use on 2 -1 0; wait 60");
    cr_assert_str_eq(item_held(b, "alex", 0), "bucket");
    cr_assert_str_eq(block_at(b, 9, 0, 0), "water");
    cr_assert_str_eq(block_at(b, 10, 0, 0), "air");
    play(b, "alex use; wait 200");
    cr_assert_str_eq(item_held(b, "alex", 0), "water_bucket");
    for (int x = -8; x <= 10; x++)
        cr_assert_str_eq(block_at(b, x, 0, 0), "air");
}

Test(buckets, water_that_can_fall_does_not_spread_in_that_step)
{
    bout *b = alone("at: [2.5, 5, 2.5], hand: water_bucket",
                    "{at: [2, 4, 2], block: stone}, {at: [0, 6, 0], block: stone}");
    play(b, "alex use on 0 6 0 east; wait 6");
    cr_assert_str_eq(block_at(b, 1, 5, 0), "water");
    cr_assert_str_eq(block_at(b, 2, 6, 0), "air");
}

Test(buckets, water_with_three_sources_beside_it_spreads_as_it_falls)
{
    bout *b =
        alone("at: [3.5, 5, 0.5], hand: diamond_pickaxe",
              "{at: [-1, 4, -2], to: [3, 5, 2], block: glass}, {at: [1, 5, -1], to: [1, 5, 1], "
              "block: water}, {at: [0, 5, 0], block: water}, {at: [2, 5, 0], to: [3, 5, 0], block: "
              "air}, {at: [1, 4, 0], block: air}, {at: [2, 5, 0], block: stone}");
    play(b, "alex mine 2 5 0; wait 6");
    cr_assert_str_eq(block_at(b, 2, 5, 0), "air");
    play_ticks(b, 5);
    cr_assert_str_eq(block_at(b, 1, 4, 0), "water");
    cr_assert_str_eq(block_at(b, 2, 5, 0), "water");
}

Test(buckets, lava_spreads_3_blocks_a_step_every_30_ticks)
{
    bout *b = alone("hand: lava_bucket", "");
    play(b, "alex use on 4 -1 0; wait 30");
    cr_assert_str_eq(block_at(b, 5, 0, 0), "air");
    play_ticks(b, 150);
    cr_assert_str_eq(block_at(b, 7, 0, 0), "lava");
    cr_assert_str_eq(block_at(b, 8, 0, 0), "air");
}

Test(buckets, water_runs_to_a_hole_washes_a_web_away_and_hardens_lava)
{
    bout *b = alone("hand: water_bucket", "{at: [4, -1, 0], block: air}, {at: [3, 0, 0], block: "
                                          "cobweb}, {at: [2, 0, 1], block: lava}");
    play(b, "alex use on 2 -1 0; wait 40");
    cr_assert_str_eq(block_at(b, 3, 0, 0), "water");
    cr_assert_str_eq(block_at(b, 4, -1, 0), "water");
    cr_assert_str_eq(block_at(b, 1, 0, 0), "air");
    cr_assert_str_eq(block_at(b, 2, 0, 1), "obsidian");
}

Test(buckets, water_under_a_falling_fighter_takes_the_fall)
{
    bout *b = alone("hand: water_bucket, at: [0.5, 10, 0.5]", "");
    play(b, "alex look 0 90; alex hold use; wait 17; alex release use; wait 20");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK_CHANGE, .label = "place"), 1);
    cr_assert_eq(damage_to(b, "alex"), 0);
}

static bout *standing_in(const char *block, const char *keys, int ticks)
{
    bout *b =
        alone(formatted("health: 500, %s", keys), formatted("{at: [0, 0, 0], block: %s}", block));
    play_ticks(b, ticks);
    return b;
}

Test(fire, lava_does_4_fire_1_and_soul_fire_2_every_10_ticks_and_each_sets_alight)
{
    static const struct {
        const char *block;
        int damage, burn_ticks;
    } heat[] = {{"lava", 4, 300}, {"fire", 1, 160}, {"soul_fire", 2, 160}};
    for (size_t i = 0; i < sizeof heat / sizeof *heat; i++) {
        bout *b = standing_in(heat[i].block, "", 30);
        cr_assert_eq(damage_to(b, "alex"), 3 * heat[i].damage);
        cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_BURN).burn_ticks, heat[i].burn_ticks);
    }
}

Test(fire, aspect_burns_for_80_ticks_a_level_at_1_every_20_through_armour)
{
    bout *b = duel("hand: {item: stick, enchantments: {fire_aspect: 2}}", suit_of("diamond", ""));
    play(b, "alex attack steve; wait 159");
    cr_assert_eq(fighter_named(b, "steve")->burn_ticks, 1);
    /* The first pulse falls in the window of the hit. */
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .source = "alex", .label = "burning"), 7);
    cr_assert_eq(damage_by(b, "steve", "burning"), 1);
}

Test(fire, aspect_does_nothing_through_a_shield)
{
    bout *b = duel("hand: {item: stick, enchantments: {fire_aspect: 2}}", SHIELD);
    play(b, "steve hold use; wait 5; alex attack steve");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BURN), 0);
}

Test(fire, resistance_cancels_it_and_protection_cuts_the_damage_and_the_burn)
{
    cr_assert_eq(damage_to(standing_in("lava", "effects: {fire_resistance: 1}", 50), "alex"), 0);
    bout *b = standing_in("lava",
                          "armor: [{item: leather_boots, enchantments: {fire_protection: 4}}]", 1);
    ASSERT_ABOUT(damage_to(b, "alex"), 4 * (1 - 0.2 / 25) * (1 - 8.0 / 25));
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_BURN).burn_ticks, 120);
}

Test(fire, wears_diamond_and_not_netherite)
{
    cr_assert_eq(wear_of(standing_in("lava", suit_of("diamond", ""), 1), "alex", SLOT_FEET), 1);
    cr_assert_eq(wear_of(standing_in("lava", suit_of("netherite", ""), 1), "alex", SLOT_FEET), 0);
}

Test(fire, one_who_burns_to_death_is_left_with_no_burn)
{
    bout *b = duel("hand: {item: stick, enchantments: {fire_aspect: 2}}", "health: 2");
    play(b, "alex attack steve; wait 30");
    cr_assert_str_eq(LAST_EVENT(b, FRAY_EVENT_DEATH).death_cause, "burning");
    cr_assert_eq(fighter_named(b, "steve")->burn_ticks, 0);
}

Test(fire, water_puts_it_out)
{
    bout *b = standing_in("fire", "hand: water_bucket", 5);
    play(b, "alex look 0 90; alex use");
    cr_assert_eq(fighter_named(b, "alex")->burn_ticks, 0);
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_BURN).burn_ticks, 0);
}

Test(fire, a_death_in_lava_is_credited_to_whoever_poured_it)
{
    bout *b = duel("hand: lava_bucket", "health: 6");
    play(b, "alex use on 0 -1 2; wait 20");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DEATH, .source = "alex", .label = "lava"), 1);
}
