/* What makes a bot something to practise on: dummies, simulated ping, and flaws. */
#include "bots/drill.h"

static const char *const modes[] = {"SWORD", "POT_PVP", "UHC", "CRYSTAL_PVP", "MACE_PVP", "BOXING"};

static bout *dummy_in(const char *mode, const char *kind, double apart, const char *b)
{
    return drill(mode, formatted("advanced: {dummy: %s}", kind), "", apart, b);
}

Test(dummy, no_dummy_of_any_mode_attacks_or_heals)
{
    for (size_t mode = 0; mode < sizeof modes / sizeof *modes; mode++) {
        for (dummy kind = DUMMY_STAND; kind < DUMMY_COUNT; kind++) {
            const char *setting = formatted("advanced: {dummy: %s}", dummy_names[kind]);
            bout *b = after(drill(modes[mode], setting, "health: 4", 2, ""), 200);
            cr_expect_eq(COUNT_EVENTS(b, FRAY_EVENT_SWING), 0, "%s %s", modes[mode], setting);
            cr_expect_eq(COUNT_EVENTS(b, FRAY_EVENT_USE) > 0,
                         kind == DUMMY_BLOCK && has_begun(b, "shield"), "%s", modes[mode]);
        }
    }
    cr_expect_gt(COUNT_EVENTS(after(dummy_in("SWORD", "off", 2, ""), 200), FRAY_EVENT_SWING), 0);
}

Test(dummy, one_that_stands_watches_you_and_stays_where_it_is_knocked_to)
{
    bout *b = dummy_in("SWORD", "stand", 2, "");
    play(b, "wait 20; b attack a; wait 30");
    vec3 landed = position_of(b, "a");
    cr_assert_lt(landed.z, -1);
    play(b, "b hold left; wait 40; b release left; wait 30");
    cr_assert_eq(vec3_distance(position_of(b, "a"), landed), 0);
    ASSERT_NEAR(body_of(b, "a")->yaw, yaw_of(vec3_sub(position_of(b, "b"), landed)), 8);
}

Test(dummy, one_that_blocks_stops_a_sword_with_a_shield_from_either_hand)
{
    const char *const kits[] = {"SWORD", "CRYSTAL_PVP"};
    for (int i = 0; i < 2; i++) {
        bout *b = dummy_in(kits[i], "block", 2, "");
        play(b, "wait 40; b attack a; wait 200; b attack a");
        cr_expect_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK, .target = "a"), 2, "%s", kits[i]);
        cr_expect_eq(damage_to(b, "a"), 0);
    }
}

Test(dummy, one_that_blocks_raises_its_shield_again_after_a_guard_break)
{
    bout *b = dummy_in("UHC", "block", 2, "");
    play(b, "wait 30; b attack a; wait 110; b attack a");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_GUARD_BREAK), 2);
}

Test(dummy, one_that_strafes_comes_to_you_and_sidesteps_both_ways_within_reach)
{
    bout *b = after(dummy_in("SWORD", "strafe", 12, ""), 80);
    int in_reach = 0;
    int left = 0;
    int right = 0;
    for (int tick = 0; tick < 200; tick++) {
        const fighter *a = fighter_named(after(b, 1), "a");
        in_reach += box_distance(body_box(&a->body), body_eye(body_of(b, "b"))) < REACH_BLOCKS;
        left += (a->keys & KEY_LEFT) != 0;
        right += (a->keys & KEY_RIGHT) != 0;
    }
    cr_assert_eq(left + right, 200);
    cr_assert(left > 50 && right > 50);
    cr_assert_gt(in_reach, 180);
}

/* ---- Ping ---- */

static bout *pinged(int ms, double apart)
{
    return bout_of("advanced: {dummy: stand, ping-ms: %d, attack: {aim-error-degrees: 0}}\n"
                   "fighters: [{name: a, bot: easy, at: [0.5, 0, 0.5]}, "
                   "{name: b, at: [0.5, 0, %g]}]",
                   ms, 0.5 + apart);
}

Test(ping, a_bot_sees_you_later_by_its_ping)
{
    const int easy_reaction_ms = 350;
    for (int ms = 0; ms <= MAX_PING_MS; ms += 250) {
        bout *b = pinged(ms, 30);
        play(b, "wait 40; b hold left");
        int ticks = -1; /* the move is there to be seen only in the tick after it */
        for (; fabsf(body_of(b, "a")->yaw) < 0.01F && ticks < 40; ticks++)
            play_ticks(b, 1);
        cr_expect_eq(ticks * 50, easy_reaction_ms + ms);
    }
}

Test(ping, a_bot_takes_the_same_knockback_later_by_its_ping)
{
    double flown_without = 0;
    for (int ms = 0; ms <= MAX_PING_MS; ms += 100) {
        bout *b = pinged(ms, 2);
        play(b, "wait 40; b attack a");
        int ticks = 0;
        for (; position_of(b, "a").z == 0.5 && ticks < 40; ticks++)
            play_ticks(b, 1);
        cr_expect_eq(ticks * 50, ms);
        double flown = 0.5 - position_of(after(b, 40), "a").z;
        flown_without = ms == 0 ? flown : flown_without;
        ASSERT_ABOUT(flown, flown_without);
    }
}

Test(ping, a_bot_with_ping_loses_to_its_twin_and_still_beats_an_easy_one)
{
    const char *laggy = "{difficulty: hard, ping-ms: 150}";
    cr_expect_lt(wins_of_a(sparring("SWORD", laggy, "hard"), 40), 20);
    cr_expect_gt(wins_of_a(sparring("SWORD", laggy, "easy"), 40), 28);
}

/* ---- Flaws ---- */

Test(flaws, a_low_swing_charge_makes_most_swings_weak)
{
    const char *hasty = "{difficulty: expert, attack: {swing-charge: 0.5}}";
    swing_figures flawed = swings_of_a(after_fights(sparring("SWORD", hasty, "hard"), 3));
    swing_figures sound = swings_of_a(after_fights(sparring("SWORD", "expert", "hard"), 3));
    cr_expect_gt(2 * flawed.weak, flawed.swings);
    cr_expect_eq(sound.weak, 0);
}

Test(flaws, without_sprint_resets_a_bot_never_taps_and_lands_fewer_sprinting_hits)
{
    const char *lazy = "{difficulty: expert, movement: {sprint-resets: false}}";
    bout *flawed = after_fights(sparring("SWORD", lazy, "hard"), 3);
    swing_figures walking = swings_of_a(flawed);
    swing_figures sound = swings_of_a(after_fights(sparring("SWORD", "expert", "hard"), 3));
    cr_expect_eq(uses_by_a(flawed, "w-tap") + uses_by_a(flawed, "s-tap"), 0);
    cr_expect_lt((double)walking.kinds_landed[FRAY_SWING_SPRINT] / walking.landed,
                 0.5 * sound.kinds_landed[FRAY_SWING_SPRINT] / sound.landed);
}
