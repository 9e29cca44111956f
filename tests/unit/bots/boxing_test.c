/* Boxing against someone who clicks in every tick, where a weak hit counts like any other. */
#include "bots/clickers.h"
#include "bots/drill.h"
#include "realtime/body.h"

static boxing_score rounds_in(const char *arena_name, clicker habits, int rounds)
{
    boxing_score score = box_with_clicker(builtin_content(), arena_name, habits, rounds);
    cr_expect_lt(score.longest_reach_blocks, REACH_BLOCKS);
    return score;
}

static int hits_by(const bout *b, const char *name)
{
    return COUNT_EVENTS(b, FRAY_EVENT_SCORE, .source = name);
}

static void play_clicker(bout *b, clicker habits, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        queue_clicker(b->match, habits);
        play_ticks(b, 1);
    }
}

Test(boxer, outreaches_one_who_stands_and_aims_at_its_middle)
{
    for (int walled = 0; walled < 2; walled++) {
        boxing_score score = rounds_in(walled ? "ring" : "flat", (clicker){0}, 2);
        cr_expect_eq(score.bot_wins, 2);
        cr_expect_gt(score.bot_hits, 2 * score.clicker_hits);
    }
}

/* From 1.62 up, the top of a crouching box is 0.12 below the eye, which takes 0.0024 off a reach of
 * 3. Their standing box is level with the bot's eye. */
Test(boxer, ducks_under_the_reach_of_one_who_stands_and_aims_at_its_nearest_point)
{
    const int rounds = 40; /* enough for one in which it is first hit from a stumble */
    boxing_score score = rounds_in("flat", (clicker){.aims_near = true}, rounds);
    cr_expect_eq(score.bot_wins, rounds);
    cr_expect_gt(score.bot_hits, score.clicker_hits + 20 * rounds);
}

/* Square on was right against the first. Against the second, a slant of 22.5 degrees is. */
Test(boxer, learns_each_opponent_afresh)
{
    const int spell_ticks = 30 * FRAY_TICKS_PER_SECOND;
    bout *b = bout_of("mode: boxing\nfighters:\n- {name: a, bot: hard, at: [0.5, 0, -5.5]}\n"
                      "- {name: b, team: 2, at: [0.5, 0, 6.5]}\n"
                      "- {name: c, team: 2, at: [60.5, 0, 6.5]}");
    play_clicker(b, (clicker){.aims_near = true}, spell_ticks);
    pvp_leave(b->match, seat_named(b, "b"));
    int slanted_ticks = 0;
    for (int tick = 0; tick < 2 * spell_ticks; tick++) {
        play(b, "c attack a");
        double yaw = yaw_of(vec3_sub(position_of(b, "c"), position_of(b, "a")));
        slanted_ticks += fabs(remainder(yaw, 90)) > 15;
    }
    cr_assert_gt(slanted_ticks, spell_ticks);
}

Test(boxer, keeps_its_back_off_the_wall_against_one_who_runs_in)
{
    boxing_score score = rounds_in("ring", (clicker){.runs_in = true}, 10);
    /* Pinned, it could only trade, and would lead by a hit or two from the start of each round. */
    cr_assert_gt(score.bot_hits, score.clicker_hits + 50);
}

/* Their reach is its own on level ground, so trading alone would win no round. */
Test(boxer, lofts_one_who_runs_in_aiming_at_its_nearest_point_and_hits_them_coming_down)
{
    cr_assert_geq(rounds_in("flat", (clicker){.runs_in = true, .aims_near = true}, 30).bot_wins,
                  10);
}

/* They never jump, so they stay in the pit. The bot starts in it too, or on the ground above. */
static bout *charged_in_a_pit(const char *filling, const char *start, uint64_t seed)
{
    bout *b = fight_of("mode: boxing\nblocks: [{at: [0, -1, 0], to: [3, -1, 3], block: %s}]\n"
                       "fighters:\n- {name: a, bot: hard, at: %s}\n"
                       "- {name: b, bot: none, at: [3, -1, 3]}",
                       filling, start);
    restart(b, seed);
    play_clicker(b, (clicker){.runs_in = true}, 60 * FRAY_TICKS_PER_SECOND);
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

/* Each climb on to a wall or a terrace would give away a hit. */
Test(boxer, stays_on_the_floor_against_one_who_jumps_after_it)
{
    cr_assert_geq(rounds_in("courtyard", (clicker){.runs_in = true, .jumps = true}, 40).bot_wins,
                  30);
}

Test(boxer, beats_one_who_runs_in_among_the_pits_and_pillars_of_the_courtyard)
{
    cr_assert_geq(rounds_in("courtyard", (clicker){.runs_in = true}, 10).bot_wins, 8);
}
