/* The coach and ADAPTIVE on trial against bots. The tests run a few of each, and bench/coach.c
 * many. Anything that goes wrong in here aborts. */
#pragma once

#include "coach/report.h"
#include "fray/fray.h"

#define NO_FLAW HABIT_COUNT

typedef struct flaw {
    const char *name;
    coach_habit habit;  /* that it should be told of, or NO_FLAW */
    const char *tuning; /* keys of the pupil's `bot`, after its difficulty */
} flaw;

extern const flaw no_flaw, swings_early, never_resets, pots_late;

/* A pupil with the flaw fights a twin without it, once with each seed from 1 to `rounds`. The
 * verdict is right if it names that flaw and nothing else; with no flaw, if it names nothing. */
int count_right_verdicts(const fray_content *content, const char *mode, const char *level,
                         flaw given, int rounds);

enum { SETTLING_ROUNDS = 20, SERIES_ROUNDS = 60 };

typedef struct series_score {
    int bot_wins, decided; /* after the settling rounds */
    double rating_sum;     /* the stand-in's, at the end of each series */
} series_score;

/* A bot of fixed skill stands in for a new player, and fights a series against ADAPTIVE. */
void play_series(const fray_content *content, const char *mode, double skill, uint64_t seed,
                 series_score *score);
