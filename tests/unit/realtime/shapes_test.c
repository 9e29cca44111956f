/* Bodies against the real shapes of blocks, and stepping up. */
#include "scenes.h"

static double height_of(const char *block)
{
    bout *b = alone("at: [0.5, 2, 0.5]", formatted("{at: [0, 0, 0], block: '%s'}", block));
    play(b, "wait 20");
    return position_of(b, "alex").y;
}

/* Where Alex is after a second's walk toward a row of the block, laid from z = 2 to z = 9. */
static vec3 walk_into(const char *block, const char *more_keys)
{
    bout *b = alone("", formatted("{at: [0, 0, 2], to: [0, 0, 9], block: '%s'}", block));
    play(b, "alex hold forward %s; wait 24", more_keys);
    return position_of(b, "alex");
}

Test(shapes, a_body_rests_on_the_top_of_the_shape)
{
    cr_assert_eq(height_of("stone"), 1);
    cr_assert_eq(height_of("oak_slab[type=bottom]"), 0.5);
    cr_assert_eq(height_of("oak_slab[type=top]"), 1);
    cr_assert_eq(height_of("soul_sand"), 0.875);
    cr_assert_eq(height_of("white_carpet"), 0.0625);
    cr_assert_eq(height_of("glass_pane"), 1);
    cr_assert_eq(height_of("short_grass"), 0);
}

Test(shapes, fences_and_walls_stand_one_and_a_half_high)
{
    cr_assert_eq(height_of("oak_fence"), 1.5);
    cr_assert_eq(height_of("cobblestone_wall"), 1.5);
}

Test(shapes, snow_stands_an_eighth_high_for_each_layer_after_the_first)
{
    for (int layers = 1; layers <= 8; layers++)
        cr_assert_eq(height_of(formatted("snow[layers=%d]", layers)), (layers - 1) / 8.0);
}

Test(shapes, a_body_0_6_wide_stops_at_the_side_of_the_shape)
{
    ASSERT_ABOUT(walk_into("stone", "").z, 2 - 0.3);
    ASSERT_ABOUT(walk_into("cobblestone_wall", "").z, 2.25 - 0.3);
    ASSERT_ABOUT(walk_into("oak_fence", "").z, 2.375 - 0.3);
    ASSERT_ABOUT(walk_into("glass_pane", "").z, 2.4375 - 0.3);
}

Test(shapes, a_jump_clears_a_block_but_not_a_fence_or_a_wall)
{
    cr_assert_gt(walk_into("stone", "jump").z, 2.2);
    cr_assert_lt(walk_into("oak_fence", "jump").z, 2.1);
    cr_assert_lt(walk_into("cobblestone_wall", "jump").z, 2);
}

Test(shapes, a_fence_has_only_the_arms_that_its_state_gives_it)
{
    bout *post = alone("at: [0.99, 0, 0.5]", "{at: [0, 0, 2], block: oak_fence}");
    bout *arm = alone("at: [0.99, 0, 0.5]", "{at: [0, 0, 2], block: 'oak_fence[east=true]'}");
    play(post, "alex hold forward; wait 20");
    play(arm, "alex hold forward; wait 20");
    cr_assert_gt(position_of(post, "alex").z, 4);
    ASSERT_ABOUT(position_of(arm, "alex").z, 2.375 - 0.3);
}

Test(shapes, a_body_slides_along_a_wall_and_loses_only_its_speed_into_it)
{
    bout *b = alone("", "{at: [1, 0, 0], to: [1, 1, 40], block: stone}");
    vec3 velocity = steady_velocity(b, "forward left");
    ASSERT_ABOUT(position_of(b, "alex").x, 0.7);
    ASSERT_NEAR(velocity.z, 4.3171813 / 0.98 / sqrt(2), 1e-3);
}

Test(shapes, no_speed_carries_a_body_through_a_pane_or_a_carpet)
{
    bout *thrown = duel_in("blocks: [{at: [0, 0, 9], to: [0, 3, 9], block: glass_pane}]",
                           "hand: {item: stick, enchantments: {knockback: 100}}", "");
    play(thrown, "alex attack steve; wait 5");
    ASSERT_ABOUT(position_of(thrown, "steve").z, 9.4375 - 0.3);

    bout *dropped = alone("at: [0.5, 319, 0.5]", "{at: [0, 9, 0], block: white_carpet}");
    play(dropped, "wait 200");
    ASSERT_ABOUT(position_of(dropped, "alex").y, 9.0625);
}

Test(stepping, climbs_0_5625_and_not_0_625)
{
    cr_assert_eq(walk_into("oak_slab", "").y, 0.5);
    cr_assert_eq(walk_into("red_bed", "").y, 0.5625);
    cr_assert_eq(walk_into("snow[layers=6]", "").y, 0);
}

Test(stepping, costs_no_speed)
{
    cr_assert_eq(walk_into("oak_slab", "").z, walk_into("air", "").z);
}

Test(stepping, climbs_stairs_from_the_front_and_not_from_behind)
{
    cr_assert_eq(walk_into("oak_stairs[facing=south]", "").y, 1);
    cr_assert_eq(walk_into("oak_stairs[facing=north]", "").y, 0);
    cr_assert_eq(walk_into("oak_stairs[facing=south,half=top]", "").y, 0);
}

/* One rounding too low, and the feet would be in the cell under the ladder. */
Test(stepping, ends_exactly_on_the_step_so_a_ladder_there_can_be_climbed)
{
    bout *b = alone("", "{at: [0, 0, 1], block: 'oak_stairs[facing=south]'},"
                        "{at: [0, 0, 2], block: stone},"
                        "{at: [0, 1, 2], to: [0, 9, 2], block: ladder}");
    play(b, "alex hold forward; wait 40");
    cr_assert_gt(position_of(b, "alex").y, 3);
}

static double height_after_step(const char *step, const char *ceiling)
{
    bout *b = alone("", formatted("{at: [0, 0, 2], to: [0, 0, 9], block: '%s'},"
                                  "{at: [0, 2, 2], to: [0, 2, 9], block: '%s'}",
                                  step, ceiling));
    play(b, "alex hold forward; wait 20");
    return position_of(b, "alex").y;
}

Test(stepping, needs_room_to_stand_on_the_step_and_no_more)
{
    cr_assert_eq(height_after_step("oak_slab", "stone"), 0);
    ASSERT_ABOUT(height_after_step("oak_slab", "oak_slab[type=top]"), 0.5);
    ASSERT_ABOUT(height_after_step("white_carpet", "stone"), 0.0625);
}

Test(stepping, needs_the_ground)
{
    bout *b = alone("at: [0.5, 5.2, 0.69]", "{at: [0, 5, 1], block: oak_slab}");
    play(b, "alex hold forward; wait 2");
    ASSERT_ABOUT(position_of(b, "alex").z, 0.7);
    cr_assert_lt(position_of(b, "alex").y, 5.2);
}
