#include "bots/sparring.h"

#include <stdio.h>

static bout *hard_fights_with(const char *mode, const char *tuning)
{
    char bot[160];
    snprintf(bot, sizeof bot, "{difficulty: hard, %s}", tuning);
    return after_fights(sparring(mode, bot, "hard"), 10);
}

static void assert_used_unless(const char *technique, const char *tuning_without)
{
    cr_assert_gt(uses_by_a(hard_fights_with("SWORD", ""), technique), 0);
    cr_assert_eq(uses_by_a(hard_fights_with("SWORD", tuning_without), technique), 0);
}

static void assert_worth_having(const char *bot_without)
{
    cr_assert_geq(wins_of_a(sparring("SWORD", "hard", bot_without), 200), 115, "%s", bot_without);
}

Test(technique, strafing_is_used_and_wins_fights)
{
    assert_used_unless("strafe", "movement: {strafe-chance: 0}");
    assert_worth_having("{difficulty: hard, movement: {strafe-chance: 0}}");
}

Test(technique, w_taps_and_s_taps_are_used_and_win_fights)
{
    assert_used_unless("w-tap", "movement: {w-tap-chance: 0}");
    assert_used_unless("s-tap", "movement: {s-tap-chance: 0}");
    assert_worth_having("{difficulty: hard, movement: {w-tap-chance: 0, s-tap-chance: 0}}");
}

Test(technique, taps_turn_more_hits_into_sprint_hits)
{
    swing_figures tapping = swings_of_a(hard_fights_with("SWORD", ""));
    swing_figures holding =
        swings_of_a(hard_fights_with("SWORD", "movement: {w-tap-chance: 0, s-tap-chance: 0}"));
    cr_assert_gt((double)tapping.kinds_landed[FRAY_SWING_SPRINT] / tapping.landed,
                 (double)holding.kinds_landed[FRAY_SWING_SPRINT] / holding.landed + 0.15);
}

Test(technique, the_shield_is_used_and_wins_fights)
{
    assert_used_unless("shield", "defense: {shield-chance: 0}");
    assert_worth_having("{difficulty: hard, defense: {shield-chance: 0}}");
}

Test(technique, cooldown_discipline_wins_fights_and_an_expert_never_swings_early)
{
    assert_worth_having("{difficulty: hard, attack: {patience: 0}}");
    cr_assert_eq(swings_of_a(after_fights(sparring("SWORD", "expert", "hard"), 10)).weak, 0);
    cr_assert_gt(swings_of_a(after_fights(sparring("SWORD", "easy", "hard"), 10)).weak, 0);
}

Test(technique, a_jump_reset_is_a_jump_in_the_very_tick_of_a_knockback_and_shortens_it)
{
    assert_used_unless("jump-reset", "movement: {jump-reset-chance: 0}");
    bout *b = sparring("SWORD", "{difficulty: expert, movement: {jump-reset-chance: 1}}", "expert");
    while (uses_by_a(b, "jump-reset") == 0) {
        cr_assert_not(fray_match_result(b->match).over);
        forget_events(b);
        play_ticks(b, 1);
    }
    vec3 pushed = LAST_EVENT(b, FRAY_EVENT_KNOCKBACK, .target = "a").velocity;
    ASSERT_ABOUT(body_of(b, "a")->last_move.y, 0.42);
    cr_assert_lt(flat_length(body_of(b, "a")->last_move), flat_length(pushed) - 0.2);
}

Test(technique, each_crit_and_shield_event_is_one_that_really_happened)
{
    bout *b = hard_fights_with("NONE", "");
    cr_assert_eq(uses_by_a(b, "crit"), swings_of_a(b).kinds_landed[FRAY_SWING_CRITICAL]);
    cr_assert_eq(uses_by_a(b, "shield"), COUNT_EVENTS(b, FRAY_EVENT_BLOCK, .target = "a"));
}

Test(technique, sword_hardly_crits_and_circles_more_than_none)
{
    bout *sword = hard_fights_with("SWORD", "");
    bout *none = hard_fights_with("NONE", "");
    cr_assert_lt(uses_by_a(sword, "crit"), swings_of_a(sword).landed / 10);
    cr_assert_gt(uses_by_a(none, "crit"), swings_of_a(none).landed / 5);
    cr_assert_gt(uses_by_a(sword, "strafe") * swings_of_a(none).swings,
                 uses_by_a(none, "strafe") * swings_of_a(sword).swings);
}

static double mean_distance_kept(double reach_factor)
{
    bout *b = bout_of("content: {modes: {none: {reach-factor: %g, crit-chance: 0}},\n"
                      "  items: {iron_boots: {knockback-resistance: 1, durability: 0}}}\n"
                      "fighters:\n- {name: a, bot: expert, hand: wooden_axe}\n"
                      "- {name: b, health: 9999, armor: [iron_boots]}",
                      reach_factor);
    double total = 0;
    play_ticks(b, 60);
    for (int tick = 0; tick < 600; tick++) {
        play_ticks(b, 1);
        total += flat_length(vec3_sub(position_of(b, "a"), position_of(b, "b")));
    }
    return total / 600;
}

Test(technique, spacing_holds_the_edge_of_reach_times_the_modes_reach_factor)
{
    ASSERT_NEAR(mean_distance_kept(1), 3.3, 0.4);
    ASSERT_NEAR(mean_distance_kept(0.5), 3.3 / 2, 0.4);
}

Test(technique, an_expert_strings_hits_into_combos)
{
    bout *b = after_fights(sparring("SWORD", "expert", "normal"), 1);
    int run = 0;
    int longest = 0;
    int last_tick = 0;
    for (const fray_event *event = b->events; event < b->events + b->event_count; event++) {
        if (event->type != FRAY_EVENT_DAMAGE)
            continue;
        bool follows_on = event->tick - last_tick <= FRAY_TICKS_PER_SECOND;
        run = event->source == 0 ? 1 + (follows_on ? run : 0) : 0;
        longest = run > longest ? run : longest;
        last_tick = event->tick;
    }
    cr_assert_geq(longest, 4);
}

/* The opponent keeps a shield up, and turns it to the bot every tick. */
static bout *against_a_turtle(const char *setting, const char *gear)
{
    bout *b = bout_of("%s\nfighters:\n- {name: a, bot: hard, %s}\n- {name: b, offhand: shield}",
                      setting, gear);
    play(b, "b hold use");
    for (int tick = 0; tick < 2000 && health_of(b, "b") > 0; tick++)
        play(b, "b look a");
    return b;
}

Test(technique, an_axe_comes_out_to_break_a_guard_and_is_put_away)
{
    bout *b = against_a_turtle("mode: sword", "inventory: [iron_axe]");
    cr_assert_geq(uses_by_a(b, "guard-break"), 1);
    cr_assert_eq(health_of(b, "b"), 0);
    cr_assert_eq(fighter_named(b, "a")->selected_slot, 0);
}

Test(technique, with_no_axe_a_shield_is_worn_out)
{
    bout *b = against_a_turtle("", "hand: diamond_sword");
    cr_assert_eq(uses_by_a(b, "guard-break"), 0);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_ITEM_BREAK, .label = "shield"), 1);
    cr_assert_eq(health_of(b, "b"), 0);
}

Test(technique, a_shield_that_does_not_turn_is_circled)
{
    bout *b =
        bout_of("fighters: [{name: a, bot: hard, hand: iron_sword}, {name: b, offhand: shield}]");
    play(b, "b hold use; wait 200");
    cr_assert_gt(damage_to(b, "b"), 0);
}

Test(technique, a_bot_with_no_weapon_punches_and_one_with_a_spare_draws_it)
{
    bout *bare = duel("bot: hard", "");
    play_ticks(bare, 100);
    cr_assert_gt(damage_to(bare, "steve"), 0);
    bout *spare =
        duel("bot: hard, hand: {item: iron_sword, durability: 1}, inventory: [stick, stone_sword]",
             "health: 100");
    play_ticks(spare, 100);
    cr_assert_eq(fighter_named(spare, "alex")->selected_slot, 2);
}

Test(technique, a_hard_bot_beats_someone_who_runs_in_and_clicks_every_other_tick)
{
    bout *b = bout_of("mode: sword\nfighters: [{name: a, bot: hard}, {name: b}]");
    play(b, "b hold forward sprint");
    for (int tick = 0; tick < 6000 && COUNT_EVENTS(b, FRAY_EVENT_DEATH) == 0; tick += 2) {
        forget_events(b);
        play(b, "b attack a; wait 2");
    }
    cr_assert_eq(health_of(b, "b"), 0);
}

Test(technique, every_difficulty_runs_down_someone_who_will_not_stand_and_fight)
{
    const char *const flights[] = {"hold back", "hold left", "hold back left",
                                   "look 0 0; b hold forward sprint"};
    for (int i = 0; i < 4 * 4; i++) {
        bout *b = bout_of("fighters: [{name: a, bot: %s, hand: iron_sword}, {name: b}]",
                          difficulty_names[i / 4]);
        play(b, "b %s; wait 1200", flights[i % 4]);
        cr_assert_eq(health_of(b, "b"), 0, "%s, %s", difficulty_names[i / 4], flights[i % 4]);
    }
}

Test(technique, a_bot_that_never_taps_still_gets_its_sprint_back_in_a_chase)
{
    bout *b = bout_of("advanced: {movement: {w-tap-chance: 0, s-tap-chance: 0}}\n"
                      "fighters: [{name: a, bot: hard, hand: iron_sword}, {name: b}]");
    play(b, "b hold back; wait 1200");
    cr_assert_eq(health_of(b, "b"), 0);
}

Test(technique, a_bot_holds_its_swing_while_a_team_mate_is_in_the_way)
{
    /* Too slow to walk, and with no reason to jump, it cannot get round. */
    bout *b = bout_of("content: {modes: {none: {crit-chance: 0}}}\n"
                      "advanced: {movement: {jump-reset-chance: 0}}\nfighters:\n"
                      "- {name: a, team: us, bot: 1, at: [0, 0, 0], effects: {slowness: 9}}\n"
                      "- {name: mate, team: us, at: [0, 0, 0.8]}\n"
                      "- {name: b, at: [0, 0, 2.5]}");
    play_ticks(b, 20);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_SWING), 0);
    play(b, "mate hold left; wait 30");
    cr_assert_gt(damage_to(b, "b"), 0);
}
