/* One player's record in one mode: recent rounds, a rating, and where ADAPTIVE stands. */
#pragma once

#include "coach/report.h"
#include "fray/fray.h"

#include <jansson.h>

enum { RECORD_VERSION = 1, RECENT_ROUNDS = 20, MOST_COUNTED = 1000000000, HIGHEST_RATING = 9999 };

/* How far past either end of the skill scale a staircase may go. */
#define OVERSHOOT 0.15

typedef enum round_outcome { OUTCOME_LOST, OUTCOME_DRAWN, OUTCOME_WON } round_outcome;

typedef struct recent_round {
    round_outcome outcome;
    double rating; /* afterwards */
    double figures[FIGURE_COUNT];
} recent_round;

/* ADAPTIVE steps up after each round that it loses, and down after each that it wins. */
typedef struct staircase {
    double place; /* on the skill scale, or a little past either end */
    int reversals;
    int streak; /* of steps up, or if negative of steps down */
} staircase;

typedef struct mode_record {
    int wins, losses, draws;
    int rated_rounds;
    double rating;
    staircase adaptive;
    int recent_count;
    recent_round recent[RECENT_ROUNDS]; /* the oldest first */
} mode_record;

/* That of one who has not yet played. */
mode_record record_fresh(void);

/* In place of a rating, for a round that says nothing of strength: against a dummy, several bots, a
 * tuned bot or unequal gear. */
#define UNRATED (-1.0)

typedef struct played_round {
    round_outcome outcome;
    double opponent_rating; /* rating_of_skill(...), a person's from before the round, or UNRATED */
    bool against_adaptive;
    const coach_report *report;
} played_round;

void record_add(mode_record *record, const played_round *round);

/* The skill, from 0 to 1, that an ADAPTIVE bot should have in the next round. */
double record_adaptive_skill(const mode_record *record);

double rating_of_skill(double skill);

typedef enum trend_direction { TREND_WORSE = -1, TREND_STEADY, TREND_BETTER } trend_direction;

/* The means over the earlier and the later half of the recent rounds that have the figure. With one
 * such round `before` is NAN, and with none both are. */
typedef struct figure_trend {
    double before, now;
    trend_direction direction;
} figure_trend;

figure_trend record_trend(const mode_record *record, coach_figure figure);

/* NULL when memory runs out. */
json_t *record_to_json(const mode_record *record);

/* NULL gives a fresh record. A damaged one, or one of a later version, is an error. */
bool record_from_json(const json_t *json, mode_record *out, fray_error *error);
