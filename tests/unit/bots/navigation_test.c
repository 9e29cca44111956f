#include "support/bout.h"

#include <stdio.h>

/* At the lowest and the highest skill, over several seeds, the bot gets from z = -5.5 to someone
 * who stands still at z = 6.5, and hits them without coming to harm. */
static void assert_gets_there(int target_y, const char *blocks)
{
    for (int skill = 0; skill <= 1; skill++) {
        bout *b = fight_of("time-limit: 400\nblocks: [%s]\nfighters:\n"
                           "- {name: a, bot: %d, hand: iron_sword, at: [0.5, 0, -5.5]}\n"
                           "- {name: b, bot: none, health: 1, at: [0.5, %d, 6.5]}",
                           blocks, skill, target_y);
        for (int seed = 0; seed < 5; seed++) {
            restart(b, seed);
            play_ticks(b, 400);
            cr_assert(health_of(b, "b") == 0 && damage_to(b, "a") == 0, "skill %d, seed %d: %s",
                      skill, seed, blocks);
        }
    }
}

Test(navigation, goes_round_a_wall)
{
    assert_gets_there(0, "{at: [-10, 0, 0], to: [10, 3, 0], block: stone}");
}

Test(navigation, backs_out_of_a_dead_end)
{
    assert_gets_there(0, "{at: [-6, 0, -12], to: [6, 3, 0], block: stone},"
                         "{at: [-5, 0, -12], to: [5, 3, -1], block: air}");
}

Test(navigation, finds_a_doorway_and_a_bent_tunnel)
{
    assert_gets_there(0, "{at: [-90, 0, -2], to: [90, 5, 2], block: stone},"
                         "{at: [4, 0, -2], to: [4, 1, 0], block: air},"
                         "{at: [4, 0, 0], to: [-4, 1, 0], block: air},"
                         "{at: [-4, 0, 0], to: [-4, 1, 2], block: air}");
}

Test(navigation, jumps_a_low_wall_but_not_a_fence)
{
    assert_gets_there(0, "{at: [-200, 0, 0], to: [200, 0, 0], block: stone}");
    assert_gets_there(0,
                      "{at: [-8, 0, 0], to: [8, 0, 0], block: 'oak_fence[east=true,west=true]'}");
}

Test(navigation, goes_round_a_hole_even_a_harmless_one_that_would_trap_it)
{
    assert_gets_there(0, "{at: [-8, -20, -1], to: [8, -1, 1], block: air}");
    assert_gets_there(0, "{at: [-8, -2, -1], to: [8, -1, 1], block: air}");
}

Test(navigation, jumps_a_gap_of_one_or_two_blocks_that_has_no_way_round)
{
    assert_gets_there(0, "{at: [-90, -30, 0], to: [90, -1, 0], block: air}");
    assert_gets_there(0, "{at: [-90, -30, 0], to: [90, -1, 1], block: air}");
    assert_gets_there(0, "{at: [-90, -1, 0], to: [90, -1, 1], block: lava}");
    assert_gets_there(0, "{at: [-90, -30, -3], to: [90, -1, -2], block: air},"
                         "{at: [-90, -30, 0], to: [90, -1, 1], block: air}");
}

Test(navigation, digs_steps_out_of_a_pit)
{
    bout *b = bout_of("blocks: [{at: [-1, -4, -7], to: [1, -1, -5], block: air}]\n"
                      "fighters: [{name: a, bot: hard, at: [0.5, -4, -5.5]}, {name: b}]");
    play_ticks(b, 600);
    cr_assert_gt(damage_to(b, "b"), 0);
}

/* A fall of 7 blocks costs 4. */
static double harm_to_one_marooned(int health)
{
    bout *b = bout_of("blocks: [{at: [0, 6, 0], block: bedrock}]\nfighters:\n"
                      "- {name: a, bot: hard, health: %d, at: [0.5, 7, 0.5]}\n"
                      "- {name: b, at: [0.5, 0, 3.5]}",
                      health);
    play_ticks(b, 100);
    return damage_to(b, "a");
}

Test(navigation, cut_off_for_long_it_takes_any_fall_that_it_will_live_through)
{
    cr_assert_eq(harm_to_one_marooned(6), 4);
    cr_assert_eq(harm_to_one_marooned(4), 0);
}

Test(navigation, digs_through_an_overhang_to_build_a_tower)
{
    bout *b = bout_of("blocks: [{at: [-3, 2, -3], to: [3, 6, 3], block: dirt}]\nfighters:\n"
                      "- {name: a, bot: hard, at: [0.5, 0, 0.5],"
                      " inventory: [{item: cobblestone, count: 64}]}\n"
                      "- {name: b, at: [0.5, 7, 0.5]}");
    play_ticks(b, 120);
    cr_assert_geq(position_of(b, "a").y, 2);
}

Test(navigation, a_fire_that_it_lit_does_not_put_off_its_siege)
{
    bout *b = bout_of("blocks: [{at: [0, 6, 0], block: bedrock}]\nfighters:\n"
                      "- {name: a, bot: hard, health: 6, at: [0.5, 7, 0.5],"
                      " hand: {item: iron_sword, enchantments: {fire_aspect: 2}}}\n"
                      "- {name: b, at: [0.5, 7, 2.5], health: 100}");
    play(b, "a attack b; wait 130");
    cr_assert_gt(fighter_named(b, "b")->burn_ticks, 0);
    cr_assert_lt(position_of(b, "a").y, 7);
}

Test(navigation, keeps_its_feet_on_ice_beside_a_hole)
{
    assert_gets_there(0, "{at: [-30, -1, -30], to: [30, -1, 30], block: ice},"
                         "{at: [-5, -20, -1], to: [5, -1, 1], block: air}");
}

Test(navigation, crosses_a_crooked_bridge_one_block_wide)
{
    assert_gets_there(0, "{at: [-90, -30, -3], to: [90, -1, 3], block: air},"
                         "{at: [5, -1, -3], to: [5, -1, 0], block: stone},"
                         "{at: [5, -1, 0], to: [-3, -1, 0], block: stone},"
                         "{at: [-3, -1, 0], to: [-3, -1, 3], block: stone}");
}

Test(navigation, climbs_steps_on_the_far_side_of_a_tower)
{
    assert_gets_there(5, "{at: [-3, 0, 3], to: [3, 4, 9], block: stone},"
                         "{at: [0, 0, 10], to: [0, 3, 10], block: stone},"
                         "{at: [0, 0, 11], to: [0, 2, 11], block: stone},"
                         "{at: [0, 0, 12], to: [0, 1, 12], block: stone},"
                         "{at: [0, 0, 13], block: stone}");
}

Test(navigation, swims_a_moat_and_wades_a_web_when_there_is_no_way_round)
{
    assert_gets_there(0, "{at: [-200, -3, -1], to: [200, -1, 1], block: water}");
    assert_gets_there(0, "{at: [-200, 0, 0], to: [200, 1, 0], block: cobweb}");
}

Test(navigation, hits_someone_on_a_pillar_or_in_a_hole)
{
    assert_gets_there(3, "{at: [0, 0, 6], to: [0, 2, 6], block: stone}");
    assert_gets_there(-2, "{at: [0, -2, 6], to: [0, -1, 6], block: air}");
}

Test(navigation, finds_its_way_through_random_rubble)
{
    static const struct {
        int low, high;
        const char *block;
    } heaps[] = {{0, 2, "stone"},    {0, 0, "stone"},     {2, 2, "stone"},      {-8, -1, "air"},
                 {0, 0, "oak_slab"}, {0, 0, "oak_fence"}, {0, 0, "oak_stairs"}, {-1, -1, "air"}};
    random_stream random = random_stream_of(1, 0);
    for (int field_number = 0; field_number < 10; field_number++) {
        char blocks[4096] = "";
        for (int i = 0, used = 0; i < 50; i++) {
            int x = random_below(&random, 21) - 10;
            int z = random_below(&random, 9) - 4;
            int kind = random_below(&random, sizeof heaps / sizeof *heaps);
            used += snprintf(blocks + used, sizeof blocks - used,
                             "{at: [%d, %d, %d], to: [%d, %d, %d], block: %s},", x, heaps[kind].low,
                             z, x, heaps[kind].high, z, heaps[kind].block);
        }
        assert_gets_there(0, blocks);
    }
}

Test(navigation, waits_at_the_edge_of_a_chasm_that_it_cannot_cross)
{
    bout *b = bout_of("blocks: [{at: [-90, -30, -3], to: [90, -1, 3], block: air}]\n"
                      "fighters: [{name: a, bot: easy}, {name: b}]");
    play_ticks(b, 300);
    cr_assert_eq(position_of(b, "a").y, 0);
    ASSERT_NEAR(position_of(b, "a").z, -3.5, 0.8);
}

static bout *on_an_island(const char *level, double foe_x, const char *inventory)
{
    return fight_of("time-limit: 400\nblocks: [{at: [-40, -30, -12], to: [40, -1, 3], block: air},"
                    " {at: [0, -1, -6], block: obsidian}]\nfighters:\n"
                    "- {name: a, bot: %s, hand: iron_sword, inventory: [%s], at: [0.5, 0, -5.5]}\n"
                    "- {name: b, bot: none, health: 1, at: [%g, 0, 6.5]}",
                    level, inventory, foe_x);
}

Test(navigation, bridges_off_an_island_if_it_has_blocks)
{
    const char *const levels[] = {"easy", "hard"};
    for (int i = 0; i < 4; i++) {
        bout *b = on_an_island(levels[i % 2], i < 2 ? 0.5 : 7.5, "{item: obsidian, count: 64}");
        play_ticks(b, 400);
        cr_expect(health_of(b, "b") == 0 && damage_to(b, "a") == 0, "case %d", i);
    }
    bout *b = on_an_island("hard", 0.5, "");
    play_ticks(b, 400);
    cr_expect(health_of(b, "b") > 0 && position_of(b, "a").y == 0);
}

Test(navigation, jumps_down_from_a_wall_rather_than_follow_a_runner_along_its_top)
{
    bout *b = bout_of("arena: ring\nfighters:\n- {name: a, bot: hard, at: [0.5, 5, 16.5]}\n"
                      "- {name: b, at: [0.5, 0, 8.5], effects: {speed: 2}}");
    play(b, "b hold forward sprint; b look 90 0; wait 30; b look -90 0; wait 50");
    cr_assert_lt(position_of(b, "a").y, 2);
}

Test(navigation, never_walks_off_a_narrow_ledge_in_a_fight)
{
    bout *b = bout_of("content: {arenas: {flat: {ground: air}},\n"
                      "  items: {iron_boots: {knockback-resistance: 1, durability: 0}}}\n"
                      "blocks: [{at: [-1, -1, -8], to: [1, -1, 8], block: stone}]\nfighters:\n"
                      "- {name: a, bot: easy, health: 9999, armor: [iron_boots]}\n"
                      "- {name: b, bot: expert, health: 9999, armor: [iron_boots]}");
    play_ticks(b, 6000);
    cr_assert_gt(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .label = "melee"), 100);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .label = "void"), 0);
}

Test(navigation, does_not_swing_through_glass_but_breaks_it)
{
    bout *b = bout_of("blocks:\n- {at: [-1, 0, 5], to: [1, 2, 7], block: glass}\n"
                      "- {at: [0, 0, 6], to: [0, 1, 6], block: air}\n"
                      "fighters: [{name: a, bot: expert}, {name: b, at: [0.5, 0, 6.5]}]");
    for (int tick = 0; tick < 200 && COUNT_EVENTS(b, FRAY_EVENT_BLOCK_CHANGE) == 0; tick++)
        play_ticks(b, 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK_CHANGE, .label = "dig"), 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_SWING), 0);
}

#define LONG_WALL "{at: [-90, 0, 0], to: [90, 3, 0], block: stone},"

Test(navigation, goes_through_an_open_door_and_past_a_ladder_in_a_passage)
{
    assert_gets_there(0, LONG_WALL "{at: [3, 0, 0], to: [3, 1, 0], block: 'oak_door[open=true]'}");
    assert_gets_there(0, LONG_WALL "{at: [3, 0, 0], to: [3, 1, 0], block: 'ladder[facing=west]'}");
}

Test(navigation, passes_a_closed_door_for_a_gap_further_on)
{
    assert_gets_there(0, LONG_WALL "{at: [0, 0, 0], to: [0, 1, 0], block: oak_door},"
                                   "{at: [12, 0, 0], to: [12, 1, 0], block: air}");
}

Test(navigation, keeps_out_of_lava_and_climbs_out_when_it_is_in)
{
    bout *b = bout_of("blocks: [{at: [-6, -1, -1], to: [6, -1, 1], block: lava}]\n"
                      "fighters: [{name: a, bot: easy}, {name: b}]");
    for (int tick = 0; tick < 200; tick++) {
        play_ticks(b, 1);
        cr_assert_geq(position_of(b, "a").y, 0);
    }
    cr_assert_gt(damage_to(b, "b"), 0);
    bout *wet =
        bout_of("blocks: [{at: [-3, -2, -3], to: [3, -1, 3], block: lava}]\n"
                "fighters: [{name: a, bot: easy, at: [0.5, -2, 0.5], health: 500}, {name: b}]");
    play_ticks(wet, 400);
    cr_assert_gt(damage_to(wet, "b"), 0);
}
