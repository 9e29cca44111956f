/* The swimming pose, in water and in a low gap. */
#include "scenes.h"

#include "realtime/explosion.h"

#define DEEP_WATER "{at: [-3, 0, -3], to: [3, 3, 30], block: water}"
#define LOW_ROOF "{at: [-3, 1, -3], to: [3, 1, 3], block: stone}"

static void assert_posture(const bout *b, double height, double eye)
{
    const body *alex = body_of(b, "alex");
    ASSERT_ABOUT(body_box(alex).max.y - alex->position.y, height);
    ASSERT_ABOUT(body_eye(alex).y - alex->position.y, eye);
}

Test(swimming, a_sprint_under_water_makes_the_box_0_6_high_with_the_eye_at_0_4)
{
    bout *b = alone("", DEEP_WATER);
    play(b, "alex hold forward; wait 5");
    assert_posture(b, 1.8, 1.62);
    play(b, "alex hold sprint; wait 5");
    assert_posture(b, 0.6, 0.4);
    play(b, "alex release forward; wait 2");
    assert_posture(b, 1.8, 1.62);
}

Test(swimming, begins_only_with_the_eye_under_goes_on_in_the_shallows_and_ends_on_land)
{
    const char *shallows = "{at: [-3, 0, -3], to: [3, 0, 6], block: water}";
    bout *wading = alone("", shallows);
    play(wading, "alex hold forward sprint; wait 20");
    assert_posture(wading, 1.8, 1.62);
    bout *b = alone("", formatted("%s, {at: [0, 1, 0], block: water}", shallows));
    play(b, "alex hold forward sprint; wait 40");
    assert_posture(b, 0.6, 0.4);
    play_ticks(b, 60);
    assert_posture(b, 1.8, 1.62);
}

Test(swimming, a_client_swims_when_it_reports_a_sprint_under_water)
{
    bout *b = alone("", DEEP_WATER);
    editable(b, "alex")->driver = DRIVEN_BY_REPORTS;
    submit(b, "alex", (command){COMMAND_SPRINT, .sprinting = true});
    submit(b, "alex", (command){COMMAND_REPORT, .report.position = {0.5, 0.1, 0.6}});
    play_ticks(b, 1);
    assert_posture(b, 0.6, 0.4);
}

Test(swimming, a_level_swing_passes_over_a_swimmer_and_an_aimed_one_lands)
{
    bout *b = duel_in("blocks: [" DEEP_WATER "]", "", "");
    play(b, "alex hold forward sprint; wait 3; steve look 180 0; steve attack");
    cr_assert_eq(last_swing(b).outcome, FRAY_SWING_MISSED);
    play(b, "steve attack alex");
    cr_assert_eq(last_swing(b).outcome, FRAY_SWING_LANDED);
}

Test(swimming, a_blast_sees_the_low_box)
{
    bout *b = alone("", DEEP_WATER ", {at: [2, 0, -3], to: [2, 0, 9], block: obsidian}");
    world w = pvp_open(b->match).world;
    const fighter *alex = fighter_named(b, "alex");
    const cell anchor = {4, 1, 0};
    const vec3 feet = {1.5, 0, 0.5};
    cr_assert_gt(foresee_anchor(&w, anchor, alex, feet).exposure, 0);
    play(b, "alex hold forward sprint; wait 3");
    cr_assert_eq(foresee_anchor(&w, anchor, alex, feet).exposure, 0);
}

Test(crawling, a_pearl_into_a_gap_one_block_high_leaves_its_owner_prone)
{
    bout *b = bout_of(NO_SPREAD "blocks: [{at: [-3, 1, 4], to: [3, 3, 20], block: stone}]\n"
                                "fighters: [{name: alex, at: [0.5, 0, 0.5], hand: ender_pearl}]");
    play(b, "alex look 0 9; alex use; wait 20");
    cr_assert_gt(position_of(b, "alex").z, 4.3);
    cr_assert_eq(position_of(b, "alex").y, 0);
    assert_posture(b, 0.6, 0.4);
}

Test(crawling, goes_at_a_sneaks_pace_with_no_sprint_until_there_is_room_to_stand)
{
    bout *b = alone("", LOW_ROOF);
    play(b, "alex hold forward sprint; wait 20");
    assert_posture(b, 0.6, 0.4);
    ASSERT_NEAR(body_of(b, "alex")->last_move.z * FRAY_TICKS_PER_SECOND, 4.3171813 * 0.3, 1e-3);
    play_ticks(b, 50);
    assert_posture(b, 1.8, 1.62);
}

Test(crawling, gives_way_to_a_sneak_where_that_fits)
{
    bout *b = alone("", "{at: [0, 1, 0], block: 'stone_slab[type=top]'}");
    play_ticks(b, 2);
    assert_posture(b, 1.5, 1.27);
}

Test(crawling, begins_when_lava_hardens_round_the_head_of_one_who_had_room_to_stand)
{
    bout *b = alone("health: 500, hand: water_bucket",
                    "{at: [0, 1, 0], block: lava}, {at: [1, 0, -6], to: [9, 0, 6], block: stone}");
    play(b, "alex use on 2 0 0; wait 2");
    assert_posture(b, 1.8, 1.62);
    play_ticks(b, 10);
    cr_assert_str_eq(block_at(b, 0, 1, 0), "obsidian");
    assert_posture(b, 0.6, 0.4);
}
