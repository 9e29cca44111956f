/* A HARD bot against a runner who has Speed II, and so is at least as fast as it is. */
#include "bots/drill.h"

#define SWIFT "effects: {speed: 2}"

static const char *const modes[] = {"SWORD", "POT_PVP", "UHC", "CRYSTAL_PVP", "MACE_PVP", "BOXING"};
enum { MODES = sizeof modes / sizeof *modes, SECOND = FRAY_TICKS_PER_SECOND };

static bout *chasing(const char *mode, const char *setting, const char *a, double apart)
{
    bout *b = drill(mode, setting, a, apart, SWIFT ", " STURDY);
    play(b, "b look 0 0; b hold forward sprint");
    return b;
}

static int hits_on_runner(const bout *b)
{
    return COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .source = "a", .target = "b");
}

/* They turn by `degrees` after every so many ticks. */
static void assert_never_15_seconds_without_a_hit(const char *setting, int degrees, int ticks)
{
    for (int mode = 0; mode < MODES; mode++) {
        bout *b = chasing(modes[mode], setting, "", 6);
        int waited = 0;
        for (int leg = 0; leg * ticks < 60 * SECOND; leg++) {
            forget_events(b);
            play(b, "b look %d 0; wait %d", leg * degrees % 360, ticks);
            waited = hits_on_runner(b) > 0 ? 0 : waited + ticks;
            cr_assert_lt(waited, 15 * SECOND, "%s", modes[mode]);
        }
    }
}

Test(chase, cuts_across_a_circle_on_open_ground_in_every_mode)
{
    assert_never_15_seconds_without_a_hit("", 2, 1);
}

Test(chase, cuts_the_corners_of_a_square_on_open_ground_in_every_mode)
{
    assert_never_15_seconds_without_a_hit("", 90, 40);
}

Test(chase, meets_one_who_runs_along_the_walls_in_every_mode)
{
    assert_never_15_seconds_without_a_hit("arena: ring", 90, 70);
}

/* Two keys give an input of 1 where one gives 0.98, which at 7.86 blocks a second is 0.16 more. */
Test(chase, with_speed_2_of_its_own_gains_on_a_straight_run_by_holding_two_keys)
{
    bout *b = after(chasing("BOXING", "", "", 8), 5 * SECOND);
    double apart = apart_now(b);
    ASSERT_NEAR(apart - apart_now(after(b, 10 * SECOND)), 1.6, 0.2);
    cr_assert_gt(hits_on_runner(after(b, 45 * SECOND)), 0);
}

Test(chase, a_pot_bot_drinks_its_own_speed_and_then_loses_no_ground)
{
    bout *b = chasing("POT_PVP", "",
                      "hand: diamond_sword, inventory: [{item: potion, potion: strong_swiftness}], "
                      "effects: {speed: {level: 2, ticks: 20}}",
                      8);
    cr_assert(has_begun(after(b, 10 * SECOND), "potion"));
    double apart = apart_now(b);
    cr_assert_lt(apart_now(after(b, 10 * SECOND)), apart);
}

Test(chase, a_crystal_or_mace_bot_pearls_into_the_way_of_a_straight_run)
{
    const char *const able[] = {"CRYSTAL_PVP", "MACE_PVP"};
    for (int i = 0; i < 2; i++) {
        bout *b = chasing(able[i], "", "", 10);
        for (int tick = 0; tick < 5 * SECOND && COUNT_EVENTS(b, FRAY_EVENT_TELEPORT) == 0; tick++)
            play_ticks(b, 1);
        cr_expect_gt(position_of(b, "a").z, position_of(b, "b").z, "%s", able[i]);
        cr_expect_gt(hits_on_runner(after(b, 10 * SECOND)), 0, "%s", able[i]);
    }
}

Test(chase, it_spends_no_pearl_on_a_runner_whom_it_can_cut_off)
{
    bout *b = chasing("MACE_PVP", "", "effects: {speed: 2}", 6);
    for (int tick = 0; tick < 20 * SECOND; tick++)
        play(b, "b look %d 0", 4 * tick % 360);
    cr_assert_not(has_clicked(b, "ender_pearl"));
}

Test(chase, it_spends_no_pearl_on_the_first_side_of_a_square)
{
    const char *const able[] = {"CRYSTAL_PVP", "MACE_PVP"};
    for (int i = 0; i < 2; i++) {
        bout *b = after(chasing(able[i], "", "", 12), 2 * SECOND);
        play(b, "b look 90 0; wait 40");
        cr_expect_not(has_clicked(b, "ender_pearl"), "%s", able[i]);
    }
}

/* A lap takes eight seconds. */
Test(chase, a_mace_bot_hits_a_runner_in_every_lap_though_its_bar_is_slow)
{
    for (int seed = 0; seed < 5; seed++) {
        bout *b = chasing("MACE_PVP", "", "", 12);
        restart(b, seed);
        play(b, "b hold forward sprint");
        for (int lap = 0; lap < 8; lap++) {
            forget_events(b);
            for (int leg = 0; leg < 4; leg++)
                play(b, "b look %d 0; wait 40", 90 * leg);
            cr_expect_gt(hits_on_runner(b), 0, "seed %d, lap %d", seed, lap);
        }
    }
}

Test(chase, one_with_nothing_to_close_the_gap_still_runs_on)
{
    bout *b = after(chasing("SWORD", "", "", 6), 20 * SECOND);
    const double sprint_blocks_a_second = 5.612;
    cr_assert_gt(position_of(b, "a").z, 20 * sprint_blocks_a_second);
}
