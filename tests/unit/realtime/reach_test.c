/* Whom a swing meets: reach, boxes and line of sight. */
#include "scenes.h"

static bool hits(bout *b, const char *lines)
{
    play(b, "%s", lines);
    return last_swing(b).outcome != FRAY_SWING_MISSED;
}

/* Steve's box starts at z = 3 exactly. */
static bool hits_across(double gap)
{
    bout *b = duel(formatted("at: [0.5, 0, %.3f]", 3 - gap), "at: [0.5, 0, 3.3]");
    return hits(b, "alex attack steve");
}

Test(reach, reach_a_box_is_hit_at_2_999_and_not_at_3)
{
    cr_assert(hits_across(2.999));
    cr_assert_not(hits_across(3));
}

Test(reach, is_measured_from_the_eye_along_the_look)
{
    bout *b = duel("", "");
    cr_assert(hits(b, "alex look 0 30; alex attack"));
    ASSERT_NEAR(last_swing(b).distance_blocks, 1.7 / cos(PI / 6), 1e-3);
    cr_assert_not(hits(duel("", "at: [0.5, 0, 3.5]"), "alex look 0 30; alex attack"));
}

static bool level_swing_hits(const char *steve, const char *lines)
{
    return hits(duel("yaw: 0", steve), formatted("%s alex attack", lines));
}

Test(reach, a_box_is_0_6_wide)
{
    cr_assert(level_swing_hits("at: [0.79, 0, 2.5]", ""));
    cr_assert_not(level_swing_hits("at: [0.81, 0, 2.5]", ""));
}

/* After one tick a body that was placed in the air has not yet moved. */
static bool hits_with_feet_at(double alex_y, double steve_y, const char *lines)
{
    bout *b =
        duel(formatted("at: [0.5, %g, 0.5]", alex_y), formatted("at: [0.5, %g, 2.5]", steve_y));
    play(b, "%s wait 1", lines);
    return hits(b, "alex attack");
}

Test(reach, a_standing_eye_is_at_1_62_and_a_sneaking_one_at_1_27)
{
    cr_assert(hits_with_feet_at(0, 1.61, ""));
    cr_assert_not(hits_with_feet_at(0, 1.63, ""));
    cr_assert(hits_with_feet_at(0, 1.26, "alex hold sneak;"));
    cr_assert_not(hits_with_feet_at(0, 1.28, "alex hold sneak;"));
}

Test(reach, a_standing_box_is_1_8_high_and_a_sneaking_one_1_5)
{
    cr_assert(hits_with_feet_at(1.79 - 1.62, 0, ""));
    cr_assert_not(hits_with_feet_at(1.81 - 1.62, 0, ""));
    cr_assert(hits_with_feet_at(0, 1.62 - 1.49, "steve hold sneak;"));
    cr_assert_not(hits_with_feet_at(0, 1.62 - 1.51, "steve hold sneak;"));
}

Test(reach, the_nearest_box_on_the_ray_takes_the_hit)
{
    bout *b = bout_of("fighters:\n"
                      "- {name: alex, at: [0.5, 0, 0.5]}\n"
                      "- {name: far, at: [0.5, 0, 3]}\n"
                      "- {name: near, at: [0.5, 0, 2]}");
    play(b, "alex attack far");
    cr_assert_eq(damage_to(b, "near"), 1);
    cr_assert_eq(damage_to(b, "far"), 0);
}

Test(reach, attacking_by_name_finds_a_target_on_any_side_above_or_below)
{
    for (int x = -3; x <= 3; x++)
        for (int y = -2; y <= 2; y++)
            for (int z = -3; z <= 3; z += 2) {
                bout *b = duel("at: [0, 10, 0]",
                               formatted("at: [%g, %g, %g]", x * 0.4, 10 + y * 1.25, z * 0.3));
                cr_assert(hits(b, "alex attack steve"), "at %d, %d, %d", x, y, z);
            }
}

static bool hits_past(const char *blocks, double x)
{
    bout *b = duel_in(formatted("blocks: [%s]", blocks), formatted("at: [%g, 0, 0.5]", x),
                      formatted("at: [%g, 0, 2.5]", x));
    return hits(b, "alex attack steve");
}

Test(sight, a_block_or_a_pane_at_eye_level_stops_a_hit)
{
    cr_assert_not(hits_past("{at: [0, 1, 1], block: stone}", 0.5));
    cr_assert_not(hits_past("{at: [0, 1, 1], block: glass_pane}", 0.5));
}

Test(sight, a_hit_passes_over_and_beside_a_shape_that_does_not_fill_its_cell)
{
    cr_assert(hits_past("{at: [0, 1, 1], block: oak_slab}", 0.5));
    cr_assert_not(hits_past("{at: [0, 1, 1], block: 'oak_slab[type=top]'}", 0.5));
    cr_assert(hits_past("{at: [0, 1, 1], block: oak_fence}", 0.3));
}

Test(sight, water_and_webs_stop_nothing)
{
    cr_assert(hits_past("{at: [0, 1, 1], block: water}", 0.5));
    cr_assert(hits_past("{at: [0, 1, 1], block: cobweb}", 0.5));
}

Test(sight, a_block_behind_the_target_stops_nothing)
{
    cr_assert(hits_past("{at: [0, 1, 3], block: stone}", 0.5));
}

Test(sight, a_ray_that_only_touches_a_face_is_clear)
{
    cr_assert(hits_past("{at: [0, 1, 1], block: stone}", 1));
    cr_assert(hits_past("{at: [1, 1, 1], block: stone}", 1));
}

Test(sight, a_ray_along_the_seam_between_two_blocks_is_not_clear_from_any_side)
{
    cr_assert_not(hits_past("{at: [0, 1, 1], to: [1, 1, 1], block: stone}", 1));
    const char *wall = "blocks: [{at: [1, 1, 0], to: [1, 1, 1], block: stone}]";
    bout *b = duel_in(wall, "at: [0.5, 0, 1]", "at: [2.5, 0, 1]");
    cr_assert_not(hits(b, "alex attack steve"));
    cr_assert_not(hits(b, "steve attack alex"));
}

Test(sight, a_ray_through_the_corner_where_two_blocks_meet_is_not_clear)
{
    const char *wall = "blocks: [{at: [1, 1, 0], block: stone}, {at: [0, 1, 1], block: stone}]";
    bout *b = duel_in(wall, "at: [0.5, 0, 0.5]", "at: [1.5, 0, 1.5]");
    cr_assert_not(hits(b, "alex attack steve"));
    cr_assert_not(hits(b, "steve attack alex"));
}
