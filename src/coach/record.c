#include "coach/record.h"

#include "coach/figures.h"
#include "core/maths.h"

#include <stdlib.h>
#include <string.h>

/* Elo's scale, on which 400 points are odds of ten to one. */
static const double lowest_bot_rating = 800;
static const double highest_bot_rating = 2400;
static const double first_rating = 1000;
static const double first_stake = 160, least_stake = 32;

static const double first_place = 0.3;
static const double first_step = 0.16, least_step = 0.02;

/* A run this long means that the player has changed, and each further step is longer. */
enum { TELLING_STREAK = 3 };

mode_record record_fresh(void)
{
    return (mode_record){.rating = first_rating, .adaptive = {.place = first_place}};
}

double rating_of_skill(double skill)
{
    return lowest_bot_rating + (highest_bot_rating - lowest_bot_rating) * skill;
}

double record_adaptive_skill(const mode_record *record)
{
    return clamp(record->adaptive.place, 0, 1);
}

/* Steps shrink as the direction changes, so that it first finds the player and then stays near.
 * Against a player at either end of the scale, a place that stopped there could err only to one
 * side, and would not be even. So it may go a little past. */
static void take_step(staircase *stairs, int direction)
{
    bool reverses = stairs->streak * direction < 0;
    stairs->reversals += reverses && stairs->reversals < MOST_COUNTED;
    stairs->streak =
        reverses ? direction : (int)clamp(stairs->streak + direction, -MOST_COUNTED, MOST_COUNTED);
    double step = greater(first_step / (1 + stairs->reversals), least_step);
    step *= 1 + 0.5 * greater(abs(stairs->streak) - TELLING_STREAK, 0);
    stairs->place =
        clamp(stairs->place + direction * lesser(step, first_step), -OVERSHOOT, 1 + OVERSHOOT);
}

static void rate(mode_record *record, const played_round *round)
{
    double expected = 1 / (1 + pow(10, (round->opponent_rating - record->rating) / 400));
    double stake = greater(first_stake / (1 + record->rated_rounds / 5.0), least_stake);
    record->rating =
        clamp(record->rating + stake * ((int)round->outcome / 2.0 - expected), 0, HIGHEST_RATING);
    record->rated_rounds += record->rated_rounds < MOST_COUNTED;
}

static int *count_of(mode_record *record, round_outcome outcome)
{
    if (outcome == OUTCOME_DRAWN)
        return &record->draws;
    return outcome == OUTCOME_WON ? &record->wins : &record->losses;
}

void record_add(mode_record *record, const played_round *round)
{
    int *count = count_of(record, round->outcome);
    *count += *count < MOST_COUNTED;
    if (round->opponent_rating != UNRATED)
        rate(record, round);
    if (round->against_adaptive && round->outcome != OUTCOME_DRAWN)
        take_step(&record->adaptive, round->outcome == OUTCOME_WON ? 1 : -1);
    if (record->recent_count == RECENT_ROUNDS)
        memmove(record->recent, record->recent + 1,
                --record->recent_count * sizeof *record->recent);
    recent_round *latest = &record->recent[record->recent_count++];
    *latest = (recent_round){round->outcome, .rating = record->rating};
    memcpy(latest->figures, round->report->figures, sizeof latest->figures);
}

static double mean_of(const double *values, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i];
    return count > 0 ? sum / count : NAN;
}

figure_trend record_trend(const mode_record *record, coach_figure figure)
{
    double values[RECENT_ROUNDS];
    int count = 0;
    for (int i = 0; i < record->recent_count; i++)
        if (!isnan(record->recent[i].figures[figure]))
            values[count++] = record->recent[i].figures[figure];
    int half = count / 2;
    figure_trend trend = {mean_of(values, half), mean_of(values + half, count - half),
                          TREND_STEADY};
    double gain = (trend.now - trend.before) * figure_table[figure].better;
    if (fabs(gain) >= figure_table[figure].notable)
        trend.direction = gain > 0 ? TREND_BETTER : TREND_WORSE;
    return trend;
}
