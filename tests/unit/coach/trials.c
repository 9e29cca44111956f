#include "coach/trials.h"

#include "coach/coach.h"
#include "coach/record.h"
#include "pvp/host.h"
#include "realtime/house.h"

#include <stdio.h>

enum { PUPIL, RIVAL, LONGEST_ROUND_TICKS = 6000 };

const flaw no_flaw = {"none", NO_FLAW, ""};
const flaw swings_early = {"swings early", HABIT_EARLY_SWINGS, "attack: {swing-charge: 0.5}"};
const flaw never_resets = {"never resets sprint", HABIT_NO_SPRINT_RESET,
                           "movement: {sprint-resets: false}"};
const flaw pots_late = {"pots late", HABIT_LATE_POTS, "pot-pvp: {potion-percent: 25}"};

static fray_match *match_of(const fray_scenario *scenario, fray_error *error)
{
    fray_match *match = scenario ? fray_match_create(scenario, 0, error) : NULL;
    if (match)
        return match;
    fprintf(stderr, "%s\n", error->message);
    abort();
}

int count_right_verdicts(const fray_content *content, const char *mode, const char *level,
                         flaw given, int rounds)
{
    char yaml[512];
    int length = snprintf(yaml, sizeof yaml,
                          "{rules: pvp, mode: %s, arena: ring, fighters: [{name: pupil, bot: "
                          "{difficulty: %s, %s}}, {name: rival, bot: %s}]}",
                          mode, level, given.tuning, level);
    fray_error error;
    fray_scenario *scenario = fray_scenario_parse(content, "trial", yaml, length, &error);
    fray_match *match = match_of(scenario, &error);
    int right = 0;
    for (int seed = 1; seed <= rounds; seed++) {
        coach c;
        fray_match_reset(match, seed);
        coach_begin(&c, match, PUPIL);
        while (fray_match_step(match))
            coach_watch(&c, match);
        coach_report report = coach_review(&c);
        coach_habit first = report.advice_count > 0 ? report.advice[0].habit : NO_FLAW;
        right += first == given.habit && report.advice_count < 2;
    }
    fray_match_free(match);
    fray_scenario_free(scenario);
    return right;
}

static round_outcome fight_round(fray_match *match, const bot_mode *mode, coach *c)
{
    coach_begin(c, match, PUPIL);
    world in = pvp_world(match);
    for (int tick = 0; tick < LONGEST_ROUND_TICKS; tick++) {
        fray_match_step(match);
        coach_watch(c, match);
        int winner = FRAY_NOBODY;
        bool over = world_teams_alive(&in, &winner) < 2;
        if (!over)
            winner = mode->house.hits_to_win > 0 ? house_winner_on_hits(&in) : FRAY_NOBODY;
        if (winner != FRAY_NOBODY)
            return winner == PUPIL ? OUTCOME_WON : OUTCOME_LOST;
        if (over)
            break;
    }
    return OUTCOME_DRAWN;
}

void play_series(const fray_content *content, const char *mode, double skill, uint64_t seed,
                 series_score *score)
{
    fray_error error;
    const node ring = {NODE_SCALAR, .text = "ring"};
    fray_scenario *scenario = pvp_host_scenario(content, &(pvp_venue){&ring, .seats = 2}, &error);
    fray_match *match = match_of(scenario, &error);
    const bot_content *bots = &pvp_setup_of(scenario)->content.bots;
    const bot_mode *played = &bots->modes.items[TABLE_FIND(bots->modes, mode)];
    mode_record record = record_fresh();
    for (int round = 0; round < SERIES_ROUNDS; round++) {
        double adaptive = record_adaptive_skill(&record);
        fray_match_reset(match, fray_derive_seed(seed, round));
        pvp_join(match, &(pvp_guest){"person", PUPIL, PUPIL, played, .skill = skill});
        pvp_join(match, &(pvp_guest){"adaptive", RIVAL, RIVAL, played, .skill = adaptive});
        coach c;
        round_outcome outcome = fight_round(match, played, &c);
        coach_report report = coach_review(&c);
        record_add(&record, &(played_round){outcome, rating_of_skill(adaptive), true, &report});
        score->decided += round >= SETTLING_ROUNDS && outcome != OUTCOME_DRAWN;
        score->bot_wins += round >= SETTLING_ROUNDS && outcome == OUTCOME_LOST;
    }
    score->rating_sum += record.rating;
    fray_match_free(match);
    fray_scenario_free(scenario);
}
