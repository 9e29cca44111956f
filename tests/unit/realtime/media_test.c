/* Ice, soul sand, webs, liquids and ladders. A speed settles at its gain / (1 - its drag). */
#include "scenes.h"

static bout *standing_on(const char *floor)
{
    return alone("", formatted("{at: [0, -1, 0], to: [0, -1, 60], block: %s}", floor));
}

/* Half-way up a deep tank of the block. */
static bout *inside(const char *block)
{
    return alone("at: [0.5, 30, 0.5], effects: {fire_resistance: 1}",
                 formatted("{at: [0, 0, 0], to: [0, 70, 30], block: %s}", block));
}

static double walking_speed_at(double slipperiness)
{
    return 20 * 0.098 * pow(0.6 / slipperiness, 3) / (1 - 0.91 * slipperiness);
}

Test(media, ice_gives_less_grip_and_keeps_more_speed)
{
    ASSERT_NEAR(steady_speed(standing_on("ice"), "forward"), walking_speed_at(0.98), 1e-3);
    ASSERT_NEAR(steady_speed(standing_on("packed_ice"), "forward"), walking_speed_at(0.98), 1e-3);
    ASSERT_NEAR(steady_speed(standing_on("frosted_ice"), "forward"), walking_speed_at(0.98), 1e-3);
    ASSERT_NEAR(steady_speed(standing_on("blue_ice"), "forward"), walking_speed_at(0.989), 1e-3);
}

Test(media, a_body_slides_on_over_ice)
{
    bout *b = standing_on("ice");
    double speed = steady_speed(b, "forward") / 20;
    play(b, "alex release forward; wait 10");
    ASSERT_NEAR(body_of(b, "alex")->last_move.z, speed * pow(0.91 * 0.98, 10), 1e-4);
}

Test(media, soul_sand_keeps_four_tenths_of_the_speed_each_tick)
{
    ASSERT_NEAR(steady_speed(standing_on("soul_sand"), "forward"), 20 * 0.098 / (1 - 0.546 * 0.4),
                1e-3);
}

Test(media, a_web_scales_each_move_and_keeps_no_speed)
{
    vec3 velocity = steady_velocity(inside("cobweb"), "forward");
    ASSERT_ABOUT(velocity.z, 20 * 0.0196 * 0.25);
    ASSERT_ABOUT(velocity.y, 20 * -0.0784 * 0.05);
}

Test(media, a_web_smothers_a_jump_and_a_push)
{
    bout *b = duel_in("blocks: [{at: [0, 0, 0], to: [0, 0, 2], block: cobweb}]", "", "");
    play(b, "alex attack steve; alex hold jump; wait 5");
    ASSERT_ABOUT(position_of(b, "steve").z, 2.5 + 0.4 * 0.25);
    ASSERT_ABOUT(apex_of(b, "alex"), 0.42 * 0.05);
}

Test(media, water_gives_0_02_a_tick_keeps_0_8_and_lets_a_body_sink_slowly)
{
    vec3 velocity = steady_velocity(inside("water"), "forward");
    ASSERT_NEAR(velocity.z, 20 * 0.0196 / (1 - 0.8), 1e-3);
    ASSERT_NEAR(velocity.y, 20 * -0.005 / (1 - 0.8), 1e-3);
}

Test(media, lava_gives_0_02_a_tick_and_keeps_0_5)
{
    vec3 velocity = steady_velocity(inside("lava"), "forward");
    ASSERT_NEAR(velocity.z, 20 * 0.0196 / (1 - 0.5), 1e-3);
    ASSERT_NEAR(velocity.y, 20 * -0.02 / (1 - 0.5), 1e-3);
}

Test(media, the_jump_key_swims_up)
{
    ASSERT_NEAR(steady_velocity(inside("water"), "jump").y, 20 * (0.04 - 0.005) / (1 - 0.8), 1e-3);
    ASSERT_NEAR(steady_velocity(inside("lava"), "jump").y, 20 * (0.04 - 0.02) / (1 - 0.5), 1e-3);
}

Test(media, a_waterlogged_block_is_water)
{
    bout *b = alone("at: [0.5, 0.5, 0.5]",
                    "{at: [0, 0, 0], to: [0, 0, 30], block: 'oak_slab[waterlogged=true]'}");
    ASSERT_NEAR(steady_speed(b, "forward"), 20 * 0.0196 / (1 - 0.8), 1e-3);
}

Test(media, a_swimmer_climbs_out_onto_the_bank)
{
    bout *b = alone("at: [0.5, -3, 0.5]", "{at: [0, -3, 0], to: [0, -1, 2], block: water}");
    play(b, "alex hold forward jump; wait 80; alex release jump; wait 20");
    cr_assert_eq(position_of(b, "alex").y, 0);
    cr_assert_gt(position_of(b, "alex").z, 4);
}

static double climbing_speed(const char *block, const char *keys)
{
    bout *b = alone("at: [0.5, 30, 0.5]", formatted("{at: [0, 0, 0], to: [0, 60, 0], block: %s},"
                                                    "{at: [0, 0, 1], to: [0, 60, 1], block: stone}",
                                                    block));
    return steady_velocity(b, keys).y;
}

Test(media, a_ladder_or_a_vine_is_climbed_by_pushing_at_it_or_by_jumping)
{
    const double up = 20 * (0.2 - 0.08) * 0.98;
    ASSERT_ABOUT(climbing_speed("ladder", "forward"), up);
    ASSERT_ABOUT(climbing_speed("ladder", "jump"), up);
    ASSERT_ABOUT(climbing_speed("vine", "forward"), up);
}

Test(media, a_ladder_lets_a_body_down_at_0_15_and_holds_one_that_sneaks)
{
    ASSERT_ABOUT(climbing_speed("ladder", "sprint"), 20 * -0.15);
    cr_assert_eq(climbing_speed("ladder", "sneak"), 0);
}

Test(media, a_ladder_caps_flat_speed_at_0_15)
{
    bout *b = alone("", "{at: [0, 0, 0], to: [0, 0, 40], block: vine}");
    ASSERT_ABOUT(steady_speed(b, "forward sprint"), 20 * 0.15);
}
