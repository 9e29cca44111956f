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

/* The nearest point is as near for one as for the other, so there is no edge to be had. */
Test(boxer, goes_back_to_trading_with_one_who_aims_at_its_nearest_point)
{
    const vec3 hair = {-0.001, -0.001, -0.001};
    bout *b = round_in("flat", 1);
    while (!fray_match_result(b->match).over) {
        vec3 eye = body_eye(body_of(b, "b"));
        vec3 line =
            vec3_sub(box_nearest_point(box_grown(body_box(body_of(b, "a")), hair), eye), eye);
        play(b, "b look %f %f; b attack", yaw_of(line), pitch_of(line));
    }
    cr_assert_gt(2 * hits_by(b, "a"), hits_by(b, "b"));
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
    cr_assert_gt(lead, 25);
}
