#include "lab/run/batch.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

enum { FIGHTS = 60, SEED = 9 };

/* Short enough that some fights are cut off as draws. */
static const char mirror_match[] = "rules: pvp\n"
                                   "fighters:\n"
                                   "  - {name: a, bot: EASY, hand: diamond_sword, health: 10}\n"
                                   "  - {name: b, bot: EASY, hand: diamond_sword, health: 10}\n"
                                   "script: [wait 100]\n";

/* One blow of 6 at 7 health, which kills only if it is doubled: the hero wins with that chance. */
#define COIN(percent)                                                                              \
    "rules: tactics\n"                                                                             \
    "fighters:\n"                                                                                  \
    "  - {name: hero, at: [0, 0], hand: iron_sword, stats: {critical-percent: " #percent "}}\n"    \
    "  - {name: dummy, kind: dummy, at: [1, 0], health: 7}\n"                                      \
    "script: [hero attack dummy]\n"

typedef struct bench {
    fray_content *content;
    batch_arm arms[2];
    int count;
} bench;

static bench *bench_of(const char *first, const char *second)
{
    bench *b = calloc(1, sizeof *b);
    cr_assert_not_null(b);
    b->content = fray_content_load(NULL, NULL);
    for (const char *text = first; text; text = b->count == 1 ? second : NULL) {
        fray_error error;
        batch_arm *arm = &b->arms[b->count];
        arm->scenario = fray_scenario_parse(b->content, "test", text, strlen(text), &error);
        arm->baseline = b->count++ == 0 ? NO_BASELINE : 0;
        cr_assert_not_null(arm->scenario, "%s", error.message);
    }
    return b;
}

static void empty_tallies(bench *b)
{
    for (int i = 0; i < b->count; i++) {
        deeds_free(&b->arms[i].tally.deeds);
        b->arms[i].tally = (fight_tally){0};
    }
}

static batch_end run(bench *b, batch_plan plan)
{
    empty_tallies(b);
    return batch_run(&plan, b->arms, b->count);
}

static void bench_free(bench *b)
{
    empty_tallies(b);
    for (int i = 0; i < b->count; i++)
        fray_scenario_free((fray_scenario *)b->arms[i].scenario);
    fray_content_free(b->content);
    free(b);
}

typedef struct by_hand {
    uint64_t ticks, wins[2], hits_by_first;
    double least_health;
    double most_health[2];
} by_hand;

static void play_by_hand(const fray_scenario *scenario, uint64_t index, by_hand *sum)
{
    fray_match *match = fray_match_create(scenario, fray_derive_seed(SEED, index), NULL);
    while (fray_match_step(match)) {
        sum->ticks++;
        const fray_event *event;
        for (size_t i = 0; (event = fray_match_event(match, i)); i++)
            sum->hits_by_first += event->type == FRAY_EVENT_DAMAGE && event->source == 0;
    }
    fray_fighter winner;
    if (fray_match_fighter(match, fray_match_result(match).winner, &winner)) {
        sum->wins[winner.team]++;
        if (winner.health < sum->least_health)
            sum->least_health = winner.health;
        if (winner.health > sum->most_health[winner.team])
            sum->most_health[winner.team] = winner.health;
    }
    fray_match_free(match);
}

static double health_of(fight_note fight)
{
    return 10.0 * fight.margin / FULL_MARGIN;
}

Test(lab_batch, adds_up_to_its_fights_played_one_by_one_on_any_number_of_threads)
{
    bench *b = bench_of(mirror_match, NULL);
    by_hand sum = {.least_health = 10};
    for (uint64_t i = 0; i < FIGHTS; i++)
        play_by_hand(b->arms[0].scenario, i, &sum);
    cr_assert(sum.wins[0] && sum.wins[1], "the fights must differ for this test to mean anything");
    int underdog = sum.wins[0] >= sum.wins[1];

    const fight_tally *tally = &b->arms[0].tally;
    for (int threads = 0; threads <= 3; threads++) {
        cr_expect_eq(run(b, (batch_plan){SEED, FIGHTS, .threads = threads}), BATCH_ALL_PLAYED);
        cr_expect_eq(tally->counts.ticks, sum.ticks);
        cr_expect_arr_eq(tally->counts.wins, sum.wins, sizeof sum.wins);
        cr_expect_eq(tally->counts.draws, FIGHTS - sum.wins[0] - sum.wins[1]);
        cr_expect_eq(tally->deeds.lines[0].times, sum.hits_by_first);
        cr_expect_float_eq(health_of(tally->counts.closest), sum.least_health, 1e-4);
        cr_expect_eq(tally_upset(&tally->counts).winner, underdog);
        cr_expect_float_eq(health_of(tally_upset(&tally->counts)), sum.most_health[underdog], 1e-4);
    }
    bench_free(b);
}

static void expect_coverage(batch_plan plan, batch_end end)
{
    enum { RUNS = 400 };
    bench *b = bench_of(COIN(30), NULL);
    int covered = 0;
    for (plan.seed = 0; plan.seed < RUNS; plan.seed++) {
        cr_assert_eq(run(b, plan), end);
        estimate rate = arm_win_rate(&b->arms[0]);
        covered += rate.low <= 0.3 && 0.3 <= rate.high;
        cr_assert(plan.error == 0 || estimate_error(rate) <= plan.error);
    }
    /* 380 are expected, give or take 4.4. */
    cr_expect(covered >= 368 && covered <= 392, "%d of %d", covered, RUNS);
    bench_free(b);
}

Test(lab_batch, intervals_cover_a_known_win_rate_95_times_in_100)
{
    expect_coverage((batch_plan){.fights = 150, .threads = 1}, BATCH_ALL_PLAYED);
}

/* At this error, luck decides whether a run stops after 100 fights or after 200. */
Test(lab_batch, intervals_cover_a_known_win_rate_95_times_in_100_with_a_target_error)
{
    expect_coverage((batch_plan){.fights = 100000, .error = 0.096, .threads = 1},
                    BATCH_TIGHT_ENOUGH);
}

Test(lab_batch, a_target_error_stops_at_the_same_checkpoint_on_any_number_of_threads)
{
    bench *b = bench_of(COIN(30), NULL);
    /* 1.96^2 * 0.3 * 0.7 / 0.02^2 is 2,017, and the checkpoints around it are 1,900 and 2,200. */
    for (int threads = 1; threads <= 3; threads++) {
        run(b, (batch_plan){SEED, 100000, .error = 0.02, .threads = threads});
        cr_expect_eq(b->arms[0].tally.counts.fights, 2200);
    }
    cr_expect_eq(run(b, (batch_plan){SEED, 250, .error = 0.02}), BATCH_ALL_PLAYED);
    cr_expect_eq(b->arms[0].tally.counts.fights, 250);
    bench_free(b);
}

Test(lab_batch, paired_seeds_show_a_change_that_is_smaller_than_either_interval)
{
    bench *b = bench_of(COIN(30), COIN(32));
    run(b, (batch_plan){SEED, .fights = 1000});
    estimate change = arm_change(&b->arms[1]);
    cr_expect_lt(arm_win_rate(&b->arms[1]).low, arm_win_rate(&b->arms[0]).high);
    cr_expect_eq(b->arms[1].tally.counts.lost, 0);
    cr_expect(change.low > 0 && change.low < 0.02 && change.high > 0.02);
    bench_free(b);
}

static bool stop_at_third_call(void *context, double done)
{
    (void)done;
    return ++*(int *)context < 3;
}

Test(lab_batch, an_interrupted_batch_is_the_same_as_a_shorter_one)
{
    bench *b = bench_of(mirror_match, mirror_match);
    int calls = 0;
    batch_plan plan = {SEED, 1000000000, .threads = 3, .watch = stop_at_third_call,
                       .context = &calls};
    cr_assert_eq(run(b, plan), BATCH_INTERRUPTED);
    uint64_t fights = b->arms[0].tally.counts.fights;
    uint64_t ticks = b->arms[1].tally.counts.ticks;
    run(b, (batch_plan){SEED, fights, .threads = 1});
    cr_expect_eq(b->arms[1].tally.counts.ticks, ticks);
    bench_free(b);
}
