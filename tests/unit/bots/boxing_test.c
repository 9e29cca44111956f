/* Boxing against someone who clicks in every tick, where a weak hit counts like any other. */
#include "bots/drill.h"
#include "realtime/body.h"

static bout *round_in(const char *venue, uint64_t seed)
{
    bout *b = fight_of("mode: boxing\narena: %s\nfighters:\n"
                       "- {name: a, bot: hard, at: [0.5, 0, -5.5]}\n"
                       "- {name: b, bot: none, at: [0.5, 0, 6.5]}",
                       venue);
    restart(b, seed);
    return b;
}

static int hits_by(const bout *b, const char *name)
{
    return COUNT_EVENTS(b, FRAY_EVENT_SCORE, .source = name);
}

static bout *spammed_to_the_end(bout *b)
{
    while (!fray_match_result(b->match).over)
        play(b, "b attack a");
    return b;
}

Test(boxer, outreaches_one_who_stands_and_aims_at_its_middle)
{
    for (int seed = 0; seed < 4; seed++) {
        bout *b = spammed_to_the_end(round_in(seed % 2 ? "flat" : "ring", seed));
        cr_expect_eq(hits_by(b, "a"), 100);
        cr_expect_lt(hits_by(b, "b"), 50);
        cr_expect_lt(swings_of_a(b).longest_reach, REACH_BLOCKS);
    }
}

/* From 1.62 up, the top of a crouching box is 0.12 below the eye, which takes 0.0024 off a reach of
 * 3. Their standing box is level with the bot's eye. */
Test(boxer, ducks_under_the_reach_of_one_who_stands_and_aims_at_its_nearest_point)
{
    const vec3 hair = {-0.001, -0.001, -0.001};
    bout *b = round_in("flat", 1);
    while (!fray_match_result(b->match).over) {
        vec3 eye = body_eye(body_of(b, "b"));
        vec3 line =
            vec3_sub(box_nearest_point(box_grown(body_box(body_of(b, "a")), hair), eye), eye);
        play(b, "b look %f %f; b attack", yaw_of(line), pitch_of(line));
    }
    cr_expect_gt(hits_by(b, "a"), hits_by(b, "b") + 20);
    cr_expect_lt(swings_of_a(b).longest_reach, REACH_BLOCKS);
}

Test(boxer, keeps_its_back_off_the_wall_against_one_who_runs_in)
{
    int lead = 0;
    for (int seed = 0; seed < 10; seed++) {
        bout *b = round_in("ring", seed);
        play(b, "b hold forward sprint");
        spammed_to_the_end(b);
        lead += hits_by(b, "a") - hits_by(b, "b");
    }
    /* Pinned, it could only trade, and would lead by a hit or two from the start of each round. */
    cr_assert_gt(lead, 50);
}

/* They never jump, so they stay in the pit. The bot starts in it too, or on the ground above. */
static bout *charged_in_a_pit(const char *filling, const char *start, uint64_t seed)
{
    bout *b = fight_of("mode: boxing\nblocks: [{at: [0, -1, 0], to: [3, -1, 3], block: %s}]\n"
                       "fighters:\n- {name: a, bot: hard, at: %s}\n"
                       "- {name: b, bot: none, at: [3, -1, 3]}",
                       filling, start);
    restart(b, seed);
    play(b, "b hold forward sprint");
    for (int tick = 0; tick < 60 * FRAY_TICKS_PER_SECOND; tick++)
        play(b, "b attack a");
    return b;
}

/* A trade is at best even, so such a lead comes only from outside their reach. */
static void expect_to_outreach(const bout *b)
{
    cr_expect_gt(hits_by(b, "a"), 2 * hits_by(b, "b"));
    cr_expect_gt(hits_by(b, "a"), 10);
    cr_expect_lt(swings_of_a(b).longest_reach, REACH_BLOCKS);
}

Test(boxer, outreaches_one_who_has_run_into_a_pit_or_a_pool)
{
    for (int seed = 0; seed < 4; seed++)
        expect_to_outreach(charged_in_a_pit(seed % 2 ? "water" : "air", "[2, 0, -6]", seed));
}

Test(boxer, climbs_out_of_a_pit_that_it_shares_with_a_clicker)
{
    for (int seed = 0; seed < 2; seed++) {
        bout *b = charged_in_a_pit("air", "[0.5, -1, 0.5]", seed);
        cr_expect_geq(position_of(b, "a").y, 0);
        expect_to_outreach(b);
    }
}

Test(boxer, beats_one_who_runs_in_among_the_pits_and_pillars_of_the_courtyard)
{
    int wins = 0;
    for (int seed = 0; seed < 10; seed++) {
        bout *b = round_in("courtyard", seed);
        play(b, "b hold forward sprint");
        wins += fray_match_result(spammed_to_the_end(b)->match).winner == 0;
    }
    cr_assert_geq(wins, 8);
}
