#include "bots/drill.h"

static bout *mace_drill(const char *setting, const char *a, double apart, const char *b)
{
    return drill("MACE_PVP", setting, a, apart, b);
}

/* The height of the flight that is under way. */
static double peak_of(bout *b)
{
    while (body_of(b, "a")->last_move.y > 0)
        play_ticks(b, 1);
    return position_of(b, "a").y;
}

Test(mace_style, a_wind_launch_ends_in_a_smash_whose_damage_comes_from_the_fall)
{
    bout *b = mace_drill("", "", 5, STURDY);
    cr_assert(comes_off(b, "wind-launch", 30));
    double peak = peak_of(b);
    cr_assert(comes_off(b, "smash", 30));
    double fall = LAST_EVENT(b, FRAY_EVENT_SMASH).smash.fall_blocks;
    cr_assert(fall > peak - 3.3 && fall <= peak + 0.1, "%f of %f", fall, peak);
    cr_assert_gt(damage_to(b, "b"), 3); /* a hit from the ground does 0.54 */
    cr_assert_eq(damage_to(after(b, 15), "a"), 0);
}

Test(mace_style, a_launch_needs_5_5_blocks_or_less_line_of_sight_headroom_and_a_mace)
{
    cr_assert(comes_off(mace_drill("", ROOTED, 5.4, ""), "wind-launch", 30));
    cr_assert_not(has_clicked(after(mace_drill("", ROOTED, 5.6, ""), 60), "wind_charge"));
    const char *const obstacles[] = {"blocks: [{at: [-3, 0, 2], to: [3, 2, 2], block: bedrock}]",
                                     "blocks: [{at: [-3, 3, -3], to: [3, 3, 6], block: bedrock}]"};
    for (int i = 0; i < 2; i++)
        cr_assert_not(
            has_clicked(after(mace_drill(obstacles[i], ROOTED, 4, ""), 60), "wind_charge"));
    bout *sword = mace_drill("", "hand: iron_sword, inventory: [wind_charge]", 4, STURDY);
    cr_assert_not(has_clicked(after(sword, 60), "wind_charge"));
}

Test(mace_style, with_nothing_to_lift_it_a_mace_is_a_slow_sword_and_never_smashes)
{
    bout *b = after(mace_drill("", "inventory: []", 4, STURDY), 200);
    cr_assert_eq(uses_by_a(b, "smash"), 0);
    cr_assert_gt(damage_to(b, "b"), 0);
}

Test(mace_style, it_plants_its_feet_before_the_charge_goes_off)
{
    bout *b = mace_drill("", "", 12, STURDY);
    int still_ticks = 0;
    for (int tick = 0; tick < 100 && !has_clicked(b, "wind_charge"); tick++) {
        play_ticks(b, 1);
        still_ticks = fighter_named(b, "a")->keys & ~KEY_JUMP ? 0 : still_ticks + 1;
    }
    cr_assert(has_clicked(b, "wind_charge"));
    cr_assert_geq(still_ticks, 4);
}

Test(mace_style, launches_go_about_seven_blocks_up_and_no_two_are_the_same)
{
    enum { LAUNCHES = 20 };
    bout *b = mace_drill("", "bot: hard", 5, STURDY);
    double peaks[LAUNCHES];
    double total = 0;
    for (int seed = 0; seed < LAUNCHES; seed++) {
        restart(b, seed);
        cr_assert(comes_off(b, "wind-launch", 40));
        total += peaks[seed] = peak_of(b);
        for (int other = 0; other < seed; other++)
            cr_assert_neq(peaks[other], peaks[seed]);
    }
    ASSERT_NEAR(total / LAUNCHES, 7, 1);
}

Test(mace_style, one_wind_charge_lasts_a_whole_fight)
{
    bout *b = after(mace_drill("", "inventory: [wind_charge]", 4, STURDY), 400);
    cr_assert_geq(uses_by_a(b, "wind-launch"), 6);
}

Test(mace_style, the_pearl_lift_is_for_someone_eating_looking_away_or_under_45_percent)
{
    static const struct {
        const char *keys, *lines;
    } committed[] = {
        {"hand: {item: golden_apple, count: 9}", "b hold use"},
        {"yaw: 0", "wait 1"},
        {"health: 8.9", "wait 1"},
    };
    for (int i = 0; i < 3; i++) {
        bout *b = mace_drill("", "", 8, committed[i].keys);
        play(b, "%s", committed[i].lines);
        cr_assert(comes_off(b, "pearl-lift", 50), "%s", committed[i].keys);
        ASSERT_NEAR(position_of(b, "a").y, 12, 2.5);
        cr_assert_eq(uses_by_a(b, "wind-launch"), 0);
        cr_assert(comes_off(b, "smash", 30));
        cr_assert_gt(LAST_EVENT(b, FRAY_EVENT_SMASH).smash.fall_blocks, 8);
    }
}

Test(mace_style, in_blast_protection_it_wastes_no_charge_and_lifts_by_pearl_or_stays_down)
{
    const char *gear =
        "hand: mace, armor: [{item: iron_boots, enchantments: {blast_protection: 4}}]";
    bout *b = mace_drill("", formatted("%s, inventory: [wind_charge]", gear), 4, STURDY);
    cr_assert_not(has_clicked(after(b, 100), "wind_charge"));
    cr_assert_gt(damage_to(b, "b"), 0);
    b = mace_drill("", formatted("%s, inventory: [wind_charge, ender_pearl]", gear), 4, STURDY);
    cr_assert(comes_off(b, "pearl-lift", 50) && comes_off(b, "smash", 40));
}

Test(mace_style, pearls_in_the_pack_are_fetched_for_a_lift)
{
    const char *gear = "inventory: [wind_charge, {item: stick, count: 448}, ender_pearl]";
    bout *b = mace_drill("", gear, 8, "yaw: 0");
    cr_assert(comes_off(b, "pearl-lift", 70));
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_REFUSED), 0);
}

Test(mace_style, the_pearl_is_saved_against_someone_who_is_watching_at_45_percent)
{
    bout *b = mace_drill("", "", 8, "health: 9.1");
    cr_assert(comes_off(b, "wind-launch", 50));
    cr_assert_not(has_clicked(b, "ender_pearl"));
}

Test(mace_style, against_a_raised_shield_the_axe_goes_first_and_the_launch_waits)
{
    bout *b = mace_drill("", "", 8, STURDY);
    play(b, "b hold use");
    cr_assert(comes_off(b, "guard-break", 60));
    cr_assert_not(has_clicked(b, "wind_charge"));
    cr_assert(comes_off(b, "smash", 80));
}

Test(mace_style, with_no_room_to_launch_it_swings_digs_or_jumps_down)
{
    static const char *const cramped[][3] = {
        {"{at: [0, -5, 0], to: [0, -1, 0], block: air}", "[0.7, -5, 0.3]", "[0.5, -5, 0.5]"},
        {"{at: [0, -3, 0], to: [0, -1, 0], block: air}", "[0.5, -3, 0.5]", "[2.5, 0, 2.5]"},
        {"{at: [0, -5, 1], to: [0, -1, 1], block: air}", "[0.5, 0, -1.5]", "[0.5, -5, 1.5]"},
    };
    for (int i = 0; i < 3; i++) {
        bout *b = bout_of("mode: MACE_PVP\nblocks: [%s]\n"
                          "fighters: [{name: a, bot: normal, at: %s}, {name: b, at: %s}]",
                          cramped[i][0], cramped[i][1], cramped[i][2]);
        for (int seed = 0; seed < 5; seed++) {
            restart(b, seed);
            cr_expect_gt(damage_to(after(b, 300), "b"), 0, "%s", cramped[i][0]);
        }
    }
}

Test(mace_style, a_bot_shields_a_falling_mace)
{
    bout *b = drill("SWORD", "", ROOTED, 0, "at: [0.5, 12, 2.2], hand: mace");
    while (position_of(b, "b").y > 2.5)
        play_ticks(b, 1);
    play(b, "b attack a");
    cr_assert_eq(uses_by_a(b, "shield"), 1);
    cr_assert_eq(damage_to(b, "a"), 0);
}

/* A smash throws it high, and its opponent is gone before it comes down. */
static bout *bounced(const char *inventory)
{
    const char *gear = formatted("hand: {item: mace, enchantments: {wind_burst: 3}}, "
                                 "inventory: [%s]",
                                 inventory);
    bout *b = mace_drill("house-rules: {wind-charge-return-ticks: 0}", gear, 5,
                         STURDY ", effects: {speed: 9}");
    cr_assert(comes_off(b, "smash", 80));
    play(b, "b look 0 0; b hold forward sprint; wait 4");
    cr_assert_gt(peak_of(b), 8);
    return after(b, 80);
}

Test(mace_style, with_nobody_to_land_on_after_wind_burst_it_breaks_its_fall_with_a_charge)
{
    cr_expect_eq(damage_to(bounced("{item: wind_charge, count: 9}"), "a"), 0);
}

Test(mace_style, with_no_charge_left_that_fall_hurts)
{
    bout *b = bounced("wind_charge");
    cr_expect_gt(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .target = "a", .label = "fall"), 0);
}
