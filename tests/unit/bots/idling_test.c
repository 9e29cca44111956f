/* No bot stands idle or stuck for five seconds, in the places where one would be most likely to. */
#include "arena/files.h"
#include "bots/activity.h"
#include "bots/drill.h"

static const char *const modes[] = {"SWORD", "POT_PVP", "UHC", "CRYSTAL_PVP", "MACE_PVP", "BOXING"};
enum { MODES = sizeof modes / sizeof *modes };

/* The other fighter stays put, and swings once a second. */
static void assert_easy_gets_at(const char *blocks, int foe_y, int ticks)
{
    for (int mode = 0; mode < MODES; mode++) {
        bout *b = fight_of("mode: %s\ntime-limit: %d\nblocks: [%s]\nfighters:\n"
                           "- {name: a, bot: easy, at: [0.5, 0, -5.5]}\n"
                           "- {name: b, bot: none, at: [0.5, %d, 6.5]}",
                           modes[mode], ticks, blocks, foe_y);
        for (int seed = 0; seed < 3; seed++) {
            restart(b, seed);
            activity_log log = {0};
            while (!fray_match_result(b->match).over) {
                play(b, log.tick % FRAY_TICKS_PER_SECOND == 0 ? "b attack a" : "wait 1");
                assert_no_bot_idles(b->match, &log, modes[mode]);
            }
            cr_expect_gt(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .source = "a", .target = "b"), 0, "%s",
                         modes[mode]);
        }
    }
}

Test(idling, not_deep_in_cobwebs)
{
    assert_easy_gets_at("{at: [-3, 0, -8], to: [3, 2, -2], block: cobweb}", 0, 500);
}

Test(idling, not_against_someone_among_cobwebs)
{
    assert_easy_gets_at("{at: [-4, 0, 2], to: [4, 1, 10], block: cobweb}", 0, 500);
}

Test(idling, not_against_someone_in_a_deep_or_a_roofed_hole)
{
    assert_easy_gets_at("{at: [0, -2, 6], to: [0, -1, 6], block: air}", -2, 400);
    assert_easy_gets_at("{at: [0, -3, 6], to: [0, -2, 6], block: air}", -3, 400);
}

static void assert_lively_for(bout *b, int ticks)
{
    for (int seed = 0; seed < 10; seed++) {
        restart(b, seed);
        activity_log log = {0};
        while (log.tick < ticks && fray_match_step(b->match))
            assert_no_bot_idles(b->match, &log, formatted("seed %d", seed));
    }
}

Test(idling, not_when_its_hands_are_too_slow_to_finish_what_it_begins)
{
    assert_lively_for(bout_of("mode: crystal_pvp\nfighters:\n"
                              "- {name: a, at: [0.5, 0, 0.5], bot: {difficulty: easy, "
                              "attack: {swap-ms: 700, aim-error-degrees: 20}}}\n"
                              "- {name: b, at: [0.5, 0, 2.5], " STURDY "}"),
                      1000);
}

Test(idling, not_in_a_web_with_a_pillar_between_them)
{
    bout *b = bout_of("mode: sword\nblocks: [{at: [0, 0, 0], block: cobweb}, "
                      "{at: [0, 0, 1], to: [0, 3, 1], block: bedrock}]\nfighters:\n"
                      "- {name: a, bot: hard, at: [0.5, 0, 0.5]}\n- {name: b, at: [0.5, 0, 2.5]}");
    cr_assert_gt(COUNT_EVENTS(after(b, 25), FRAY_EVENT_BLOCK_CHANGE, .source = "a"), 0);
}

Test(idling, not_two_easy_crystal_bots_in_their_craters)
{
    bout *b = fight_of("mode: crystal_pvp\narena: courtyard\n"
                       "fighters: [{name: a, bot: easy}, {name: b, bot: easy}]");
    assert_lively_for(b, 6000);
}

Test(idling, two_who_see_each_other_late_do_not_run_in_circles)
{
    bout *b = fight_of("mode: boxing\nadvanced: {ping-ms: 200}\ntime-limit: 1000\n"
                       "fighters: [{name: a, bot: hard}, {name: b, bot: normal}]");
    for (int seed = 0; seed < 8; seed++) {
        restart(b, seed);
        cr_expect_gt(COUNT_EVENTS(after(b, 1000), FRAY_EVENT_SCORE), 30, "seed %d", seed);
    }
}

Test(idling, nor_do_they_chase_each_other_round_a_building)
{
    bout *b = fight_of("mode: boxing\nadvanced: {ping-ms: 400}\ntime-limit: 600\n"
                       "blocks: [{at: [-3, 0, -3], to: [3, 4, 3], block: bedrock}]\nfighters:\n"
                       "- {name: a, bot: hard, at: [2.5, 0, -4.5]}\n"
                       "- {name: b, bot: hard, at: [-1.5, 0, 5.5]}");
    for (int seed = 0; seed < 8; seed++) {
        restart(b, seed);
        cr_expect_gt(COUNT_EVENTS(after(b, 600), FRAY_EVENT_SCORE), 10, "seed %d", seed);
    }
}

Test(idling, one_whose_team_mate_is_in_the_way_goes_round)
{
    bout *b = bout_of("mode: crystal_pvp\nadvanced: {mode-techniques: false, movement: "
                      "{strafe-chance: 0}}\nfighters:\n"
                      "- {name: a, team: t, bot: hard, at: [0.5, 0, 0.5]}\n"
                      "- {name: mate, team: t, at: [0.5, 0, 1.5]}\n"
                      "- {name: b, at: [0.5, 0, 2.5]}");
    play_ticks(b, 60);
    cr_assert_gt(damage_to(b, "b"), 0);
}

TestSuite(idling_in_arenas, .init = yard_open, .fini = yard_close);

/* Each mode meets each arena, and over the three it has two and three on a team, and ping. */
static void assert_lively_in(const char *venue, int turn)
{
    static const char *const line_ups[] = {
        "{name: b, team: t, bot: easy}, {name: c, team: t, bot: normal}",
        "{name: b, team: t, bot: easy}, {name: c, team: t}, {name: d, team: t, bot: hard}",
        "{name: b, bot: {difficulty: normal, ping-ms: 200}}",
    };
    for (int mode = 0; mode < MODES; mode++) {
        const char *text = formatted("{rules: pvp, mode: %s, arena: %s, time-limit: 1000, "
                                     "fighters: [{name: a, bot: hard}, %s]}",
                                     modes[mode], venue, line_ups[(mode + turn) % 3]);
        fray_error error = {0};
        fray_scenario *scenario =
            fray_scenario_parse(yard_content, "fight", text, strlen(text), &error);
        cr_assert_not_null(scenario, "%s", error.message);
        fray_match *match = fray_match_create(scenario, 1, NULL);
        const terrain *land = &pvp_setup_of(scenario)->world.terrain;
        box inside = {cell_corner(land->min), cell_corner(terrain_max(land))};
        activity_log log = {0};
        while (fray_match_step(match))
            assert_no_bot_idles(match, &log, text);
        for (int seat = 0; pvp_fighter(match, seat); seat++)
            cr_expect_eq(box_distance(inside, pvp_fighter(match, seat)->body.position), 0, "%s",
                         text);
        fray_match_free(match);
        fray_scenario_free(scenario);
    }
}

Test(idling_in_arenas, none_idles_or_falls_out_of_the_colosseum)
{
    assert_lively_in("colosseum", 0);
}

Test(idling_in_arenas, none_idles_or_falls_out_of_the_grove)
{
    assert_lively_in("grove", 1);
}

Test(idling_in_arenas, none_idles_or_falls_out_of_the_dunes)
{
    assert_lively_in("dunes", 2);
}
