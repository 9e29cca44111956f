#include "coach/record.h"

#include "coach/trials.h"
#include "content/loading.h"
#include "support/bout.h"

static void add_round(mode_record *record, played_round round, double accuracy)
{
    coach_report report;
    for (coach_figure figure = 0; figure < FIGURE_COUNT; figure++)
        report.figures[figure] = NAN;
    report.figures[FIGURE_ACCURACY] = report.figures[FIGURE_DAMAGE_TAKEN] = accuracy;
    round.report = &report;
    record_add(record, &round);
}

static double step_after(mode_record *record, round_outcome outcome)
{
    double before = record_adaptive_skill(record);
    add_round(record, (played_round){outcome, UNRATED, .against_adaptive = true}, 50);
    return record_adaptive_skill(record) - before;
}

Test(mode_record, a_rating_moves_by_elos_rule_and_not_in_an_unrated_round)
{
    mode_record record = record_fresh();
    add_round(&record, (played_round){OUTCOME_DRAWN, .opponent_rating = 1000}, 50);
    add_round(&record, (played_round){OUTCOME_WON, .opponent_rating = UNRATED}, 50);
    ASSERT_ABOUT(record.rating, 1000);
    record.rated_rounds = 100;
    add_round(&record, (played_round){OUTCOME_WON, .opponent_rating = 1400}, 50);
    ASSERT_ABOUT(record.rating, 1000 + 32 * 10 / 11.0);
    cr_expect(record.wins == 2 && record.draws == 1 && record.losses == 0);
}

Test(mode_record, the_trend_compares_the_halves_of_the_last_twenty_rounds)
{
    mode_record record = record_fresh();
    cr_expect(isnan(record_trend(&record, FIGURE_ACCURACY).now));
    for (int round = 1; round <= 30; round++) {
        add_round(&record, (played_round){OUTCOME_LOST, .opponent_rating = UNRATED}, round);
        if (round <= 2)
            cr_expect_eq(record_trend(&record, FIGURE_ACCURACY).direction, TREND_STEADY);
    }
    figure_trend trend = record_trend(&record, FIGURE_ACCURACY);
    ASSERT_ABOUT(trend.before, 15.5);
    ASSERT_ABOUT(trend.now, 25.5);
    cr_expect_eq(trend.direction, TREND_BETTER);
    cr_expect_eq(record_trend(&record, FIGURE_DAMAGE_TAKEN).direction, TREND_WORSE);
    cr_expect(isnan(record_trend(&record, FIGURE_POTS).now));
}

Test(mode_record, adaptive_follows_only_its_own_decided_rounds_in_steps_that_shrink)
{
    mode_record record = record_fresh();
    add_round(&record, (played_round){OUTCOME_WON, .opponent_rating = 1000}, 50);
    ASSERT_ABOUT(record_adaptive_skill(&record), 0.3);
    ASSERT_ABOUT(step_after(&record, OUTCOME_DRAWN), 0);
    ASSERT_ABOUT(step_after(&record, OUTCOME_WON), 0.16);
    ASSERT_ABOUT(step_after(&record, OUTCOME_LOST), -0.08);
    for (int round = 0; round < 20; round++)
        step_after(&record, round % 2 ? OUTCOME_LOST : OUTCOME_WON);
    ASSERT_ABOUT(step_after(&record, OUTCOME_WON), 0.02);
}

Test(mode_record, adaptive_catches_up_with_a_player_who_has_changed_and_stays_on_the_scale)
{
    mode_record record = record_fresh();
    record.adaptive.reversals = 1000;
    for (int round = 0; round < 15; round++)
        step_after(&record, OUTCOME_WON);
    ASSERT_ABOUT(record_adaptive_skill(&record), 1);
    for (int round = 0; round < 30; round++)
        step_after(&record, OUTCOME_LOST);
    ASSERT_ABOUT(record_adaptive_skill(&record), 0);
}

/* `make coach-report` runs 200 series in every mode. */
Test(mode_record, adaptive_wins_45_to_55_percent_of_rounds_21_to_60_across_the_scale)
{
    fray_content *content = fray_content_load(NULL, NULL);
    series_score score = {0};
    for (int i = 0; i < 4; i++)
        play_series(content, "sword", 0.1 + 0.27 * i, i, &score);
    ASSERT_NEAR(100.0 * score.bot_wins / score.decided, 50, 5);
    fray_content_free(content);
}

static const char version_1[] =
    "{\"version\": 1, \"wins\": 3, \"losses\": 2, \"draws\": 1, \"rated_rounds\": 4, \"rating\": "
    "1234.5,"
    " \"adaptive\": {\"place\": 0.5, \"reversals\": 2, \"streak\": -1},"
    " \"recent\": [{\"outcome\": \"won\", \"rating\": 1234.5, \"figures\": {\"reach\": 2.75}}]}";

Test(mode_record, is_stored_as_versioned_json_by_named_fields)
{
    json_t *stored = json_loads(version_1, 0, NULL);
    mode_record record;
    cr_assert(record_from_json(stored, &record, NULL));
    cr_expect(record.wins == 3 && record.rating == 1234.5 && record.adaptive.streak == -1);
    ASSERT_ABOUT(record_trend(&record, FIGURE_REACH).now, 2.75);
    cr_expect(isnan(record.recent[0].figures[FIGURE_ACCURACY]));
    json_t *again = record_to_json(&record);
    cr_expect(json_equal(stored, again));
    json_decref(stored);
    json_decref(again);
    cr_assert(record_from_json(NULL, &record, NULL));
    cr_expect(record.rating == 1000 && record.recent_count == 0);
}

Test(mode_record, a_damaged_or_later_record_is_refused_with_the_cause)
{
    static const char *const cases[][2] = {
        {"{\"version\": 2}", "version 2, from a later Fray"},
        {"{\"wins\": -1}", "'wins' must be a number from 0"},
        {"{\"rating\": \"high\"}", "'rating' must be a number"},
        {"{\"adaptive\": {\"place\": 7}}", "'place'"},
        {"{\"recent\": 3}", "'recent' must be a list"},
        {"{\"recent\": [{}]}", "'outcome'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        json_t *stored = json_loads(version_1, 0, NULL);
        json_object_update_new(stored, json_loads(cases[i][0], 0, NULL));
        mode_record record;
        fray_error error;
        cr_assert_not(record_from_json(stored, &record, &error));
        assert_error(&error, cases[i][1]);
        json_decref(stored);
    }
}
