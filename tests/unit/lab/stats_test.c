#include "core/random.h"
#include "lab/run/lengths.h"
#include "lab/stats/crossing.h"
#include "lab/stats/ratings.h"

#include <criterion/criterion.h>
#include <math.h>

static bool covers(estimate e, double truth)
{
    return e.low <= truth && truth <= e.high;
}

Test(lab_intervals, wilson_limits_are_the_rates_from_which_the_result_is_just_significant)
{
    static const double cases[][2] = {{81, 263}, {15, 148}, {1, 29}, {500000, 1000000}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        double trials = cases[i][1];
        estimate e = wilson_interval(cases[i][0], trials);
        cr_expect_float_eq((e.value - e.low) / sqrt(e.low * (1 - e.low) / trials), 1.96, 1e-4);
        cr_expect_float_eq((e.high - e.value) / sqrt(e.high * (1 - e.high) / trials), 1.96, 1e-4);
    }
    cr_expect_float_eq(wilson_interval(0, 20).low, 0, 1e-12);
    cr_expect_float_eq(wilson_interval(0, 20).high, 3.8415 / 23.8415, 1e-4);
    cr_expect_float_eq(wilson_interval(20, 20).high, 1, 1e-12);
}

enum { MOST_TRIALS = 1200 };

/* Follows every sequence of results at once, so there is no luck in it. */
static double exact_coverage_when_stopping(double rate, double error)
{
    double chance_of_hits[MOST_TRIALS + 1] = {1};
    double covered = 0;
    double stopped = 0;
    for (int trials = 1; trials <= MOST_TRIALS; trials++) {
        for (int hits = trials; hits > 0; hits--)
            chance_of_hits[hits] += (chance_of_hits[hits - 1] - chance_of_hits[hits]) * rate;
        chance_of_hits[0] *= 1 - rate;
        bool is_checkpoint = next_checkpoint(trials - 1) == (uint64_t)trials;
        for (int hits = 0; is_checkpoint && hits <= trials; hits++) {
            estimate e = wilson_interval(hits, trials);
            if (estimate_error(e) > error)
                continue;
            stopped += chance_of_hits[hits];
            covered += covers(e, rate) ? chance_of_hits[hits] : 0;
            chance_of_hits[hits] = 0;
        }
    }
    cr_assert_float_eq(stopped, 1, 1e-9);
    return covered;
}

Test(lab_intervals, stopping_at_a_target_error_keeps_the_coverage_at_every_rate)
{
    double sum = 0;
    for (int percent = 1; percent <= 50; percent++) {
        double coverage = exact_coverage_when_stopping(percent / 100.0, 0.03);
        cr_expect_gt(coverage, 0.935, "%.4f at %d%%", coverage, percent);
        sum += coverage;
    }
    cr_expect_float_eq(sum / 50, 0.95, 0.005);
}

Test(lab_intervals, checkpoints_are_fixed_whatever_count_they_are_asked_from)
{
    cr_expect_eq(next_checkpoint(0), 100);
    for (uint64_t at = 100; at < 1000000000000; at = next_checkpoint(at)) {
        cr_assert_eq(next_checkpoint(at - 1), at);
        cr_assert_leq(next_checkpoint(at), at + at / 8 + 100);
    }
}

Test(lab_intervals, a_paired_change_is_covered_95_times_in_100_and_no_change_seldom_seems_real)
{
    enum { RUNS = 2000, TRIALS = 400 };
    random_stream dice = {1};
    int covered = 0;
    int false_alarms = 0;
    for (int run = 0; run < RUNS; run++) {
        uint64_t gained = 0;
        uint64_t lost = 0;
        uint64_t lost_as_often = 0;
        for (int i = 0; i < TRIALS; i++) {
            double roll = random_unit(&dice);
            gained += roll < 0.08;
            lost += roll >= 0.97;
            lost_as_often += roll >= 0.92;
        }
        covered += covers(paired_interval(gained, lost, TRIALS), 0.05);
        false_alarms += paired_change_is_real(gained, lost_as_often, 1);
    }
    cr_expect_float_eq((double)covered / RUNS, 0.95, 0.015);
    cr_expect_leq(false_alarms, RUNS / 20);
    cr_expect(paired_change_is_real(30, 14, 1));
    cr_expect_not(paired_change_is_real(30, 14, 20), "one of twenty is likely to stray so far");
}

Test(lab_ratings, odds_of_ten_to_one_are_400_points)
{
    crosstable table = {3, .wins = {{0, 100000, 1000000}, {10000, 0, 100000}, {10000, 10000, 0}}};
    estimate ratings[MAX_ENTRIES];
    ratings_fit(&table, ratings);
    for (int i = 0; i < 3; i++)
        cr_expect_float_eq(ratings[i].value, 1900 - 400 * i, 0.1);
}

Test(lab_ratings, stay_finite_and_in_order_when_every_fight_goes_one_way)
{
    crosstable table = {.count = MAX_ENTRIES};
    for (int a = 0; a < MAX_ENTRIES; a++)
        for (int b = a + 1; b < MAX_ENTRIES; b++)
            table.wins[a][b] = 1000000;
    estimate ratings[MAX_ENTRIES];
    ratings_fit(&table, ratings);
    for (int i = 1; i < MAX_ENTRIES; i++)
        cr_assert(isfinite(ratings[i].low) && ratings[i].value < ratings[i - 1].value);
}

/* A fifth of the games are drawn, which takes a tenth from each side's wins. */
static void play_pair(crosstable *table, int a, int b, double score, random_stream *dice)
{
    for (int game = 0; game < 200; game++) {
        double roll = random_unit(dice);
        if (roll < 0.2)
            table->draws[a][b] = ++table->draws[b][a];
        else if (roll < 0.1 + score)
            table->wins[a][b]++;
        else
            table->wins[b][a]++;
    }
}

Test(lab_ratings, intervals_cover_the_true_ratings_95_times_in_100_with_draws)
{
    enum { RUNS = 500, ENTRIES = 4 };
    static const double truth[ENTRIES] = {1620, 1530, 1450, 1400};
    random_stream dice = {2};
    int covered = 0;
    for (int run = 0; run < RUNS; run++) {
        crosstable table = {.count = ENTRIES};
        for (int a = 0; a < ENTRIES; a++)
            for (int b = a + 1; b < ENTRIES; b++)
                play_pair(&table, a, b, 1 / (1 + pow(10, (truth[b] - truth[a]) / 400)), &dice);
        estimate ratings[MAX_ENTRIES];
        ratings_fit(&table, ratings);
        for (int i = 0; i < ENTRIES; i++)
            covered += covers(ratings[i], truth[i]);
    }
    cr_expect_float_eq((double)covered / RUNS / ENTRIES, 0.95, 0.015);
}

typedef struct curve {
    double (*rate)(double x);
    double centre;
    random_stream dice;
    bool shares_seeds;
    int probes;
} curve;

static double rising(double x)
{
    return 1 / (1 + exp(-x / 4));
}

static double falling_unevenly(double x)
{
    return x < 0 ? 1 - 0.5 * exp(x / 20) : 0.5 * exp(-x / 2);
}

static double stepping(double x)
{
    return x < 0 ? 0.2 : 0.9;
}

static double level(double x)
{
    (void)x;
    return 0.5;
}

static bool sample_curve(void *context, double x, estimate *rate)
{
    enum { TRIALS = 300 };
    curve *c = context;
    random_stream dice = c->dice;
    double chance = c->rate(x - c->centre);
    int hits = 0;
    for (int i = 0; i < TRIALS; i++)
        hits += random_chance(&dice, chance);
    c->dice = c->shares_seeds ? c->dice : dice;
    c->probes++;
    *rate = wilson_interval(hits, TRIALS);
    return true;
}

static crossing search_curve(curve *c, bool whole, double target)
{
    return crossing_find(&(crossing_search){0, 100, whole, target, sample_curve, c});
}

/* Fights on shared seeds lie between the two: alike at first, and then going their own ways. */
Test(lab_crossing, its_interval_covers_the_true_value_on_shared_seeds_and_on_fresh_ones)
{
    enum { RUNS = 300 };
    for (int kind = 0; kind < 4; kind++) {
        int covered = 0;
        double width = 0;
        double miss = 0;
        for (int run = 0; run < RUNS; run++) {
            uint64_t seed = kind;
            curve c = {kind < 2 ? rising : falling_unevenly, 30 + run * 0.13,
                       random_stream_of(seed, run), .shares_seeds = kind % 2};
            crossing found = search_curve(&c, false, 0.5);
            cr_assert_lt(c.probes, 25);
            covered += covers(found.x, c.centre);
            width += (found.x.high - found.x.low) / RUNS;
            miss += fabs(found.x.value - c.centre) / RUNS;
        }
        cr_expect_geq(covered, RUNS * 93 / 100, "%d of kind %d", covered, kind);
        cr_expect(width < 4 && miss < 1, "%g wide, %g off, of kind %d", width, miss, kind);
    }
}

Test(lab_crossing, says_so_when_no_value_gives_the_target)
{
    crossing jump = search_curve(&(curve){stepping, 12.5, .dice = {1}}, true, 0.5);
    cr_expect(jump.kind == CROSSING_JUMPS && jump.x.low == 12 && jump.x.high == 13);
    cr_expect_eq(search_curve(&(curve){rising, -20, .dice = {1}}, true, 0.5).kind, CROSSING_ABOVE);
    cr_expect_eq(search_curve(&(curve){rising, 120, .dice = {1}}, true, 0.5).kind, CROSSING_BELOW);
    cr_expect_eq(search_curve(&(curve){level, .dice = {1}}, true, 0.5).kind, CROSSING_LEVEL);
    cr_expect(search_curve(&(curve){rising, 0, .dice = {1}}, false, 0.5).open);
}

Test(lab_lengths, quantiles_are_exact_for_short_fights_and_within_a_32nd_for_long_ones)
{
    for (int scale = 1; scale <= 100000; scale *= 10) {
        length_histogram halves[2] = {0};
        for (int i = 1; i <= 60; i++)
            lengths_add(&halves[i % 2], i * scale);
        lengths_merge(&halves[0], &halves[1]);
        double slack = scale == 1 ? 0 : 30.0 * scale / 32;
        cr_expect_leq(fabs(lengths_quantile(&halves[0], 0.5) - 30.0 * scale), slack);
        cr_expect_eq(lengths_quantile(&halves[0], 0), scale);
        cr_expect_eq(lengths_quantile(&halves[0], 1), 60 * scale);
    }
}
