/* What the coach has to say of one fighter's round: figures, costly habits, and moments to look at.
 * It is flat, and holds no words: see words.h. docs/coach.md defines each entry. */
#pragma once

#include <stdbool.h>

typedef enum coach_figure {
    FIGURE_ACCURACY,
    FIGURE_REACH,
    FIGURE_CHARGE,
    FIGURE_CRIT_RATE,
    FIGURE_SPRINT_RESET_RATE,
    FIGURE_HITS_GIVEN,
    FIGURE_HITS_TAKEN,
    FIGURE_COMBOS_GIVEN,
    FIGURE_COMBOS_TAKEN,
    FIGURE_LONGEST_COMBO,
    FIGURE_DAMAGE_GIVEN,
    FIGURE_DAMAGE_TAKEN,
    /* Each mode's own. */
    FIGURE_POTS,
    FIGURE_POT_HEALTH,
    FIGURE_POT_WASTE,
    FIGURE_APPLES,
    FIGURE_GUARD_BREAKS,
    FIGURE_BURN_DAMAGE,
    FIGURE_TOTEMS,
    FIGURE_RETOTEM_SECONDS,
    FIGURE_BLAST_DAMAGE,
    FIGURE_SELF_DAMAGE,
    FIGURE_SMASHES,
    FIGURE_SMASH_HEIGHT,
    FIGURE_FALL_DAMAGE,
    FIGURE_HITS_A_MINUTE,
    FIGURE_COUNT,
} coach_figure;

typedef enum coach_habit {
    HABIT_EARLY_SWINGS,
    HABIT_MISSES,
    HABIT_NO_SPRINT_RESET,
    HABIT_HITS_SHIELD,
    HABIT_CLOSE_HITS,
    HABIT_LATE_POTS,
    HABIT_WASTED_POTS,
    HABIT_EATS_IN_REACH,
    HABIT_SLOW_RETOTEM,
    HABIT_SELF_DAMAGE,
    HABIT_MISSED_SMASHES,
    HABIT_COUNT,
} coach_habit;

typedef struct coach_advice {
    coach_habit habit;
    int count, total; /* it happened `count` times in `total` chances */
    double value;     /* the habit's own measure: a charge, a health, a time */
    double cost;      /* an estimate, in health; in hits where nobody is hurt */
} coach_advice;

typedef enum coach_moment_kind {
    MOMENT_EARLY_SWING,
    MOMENT_NO_SPRINT_RESET,
    MOMENT_HIT_SHIELD,
    MOMENT_LATE_POT,
    MOMENT_DIED_WITH_POTS,
    MOMENT_WASTED_POT,
    MOMENT_HIT_EATING,
    MOMENT_SLOW_RETOTEM,
    MOMENT_DIED_WITH_TOTEMS,
    MOMENT_SELF_DAMAGE,
    MOMENT_MISSED_SMASH,
    MOMENT_COMBO_TAKEN,
    MOMENT_COMBO_GIVEN,
    MOMENT_SMASH,
    MOMENT_KINDS,
} coach_moment_kind;

typedef struct coach_moment {
    coach_moment_kind kind;
    int tick; /* as in the match's events */
    double value;
} coach_moment;

enum { MAX_ADVICE = 2, MAX_MOMENTS = 18 };

typedef struct coach_report {
    double figures[FIGURE_COUNT];    /* NAN where the round gave nothing to measure */
    coach_advice advice[MAX_ADVICE]; /* the costliest first */
    int advice_count;
    coach_moment moments[MAX_MOMENTS]; /* in order of tick */
    int moment_count;
    bool costs_in_hits;
} coach_report;
