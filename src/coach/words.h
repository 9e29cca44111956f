/* A report in words. A server takes the keys and the placeholders, and has its own sentences. The
 * command line and replays take the English. */
#pragma once

#include "coach/report.h"

#include <jansson.h>

typedef struct coach_term {
    const char *key;     /* "early-swings" */
    const char *english; /* a figure's label, or a sentence with %placeholders% */
} coach_term;

coach_term coach_figure_term(coach_figure figure);
coach_term coach_habit_term(coach_habit habit);
coach_term coach_moment_term(coach_moment_kind kind);

typedef struct coach_number {
    char text[24];
} coach_number;

/* Rounded, with "%" after a share and no other unit, which the label has: "62%", "2.71". */
coach_number coach_figure_text(coach_figure figure, double value);

enum { COACH_PLACEHOLDERS = 5 };

/* `count`, `total`, `percent`, `value` and `cost`. Each text is a bare number. */
typedef struct coach_placeholders {
    struct coach_placeholder {
        const char *name;
        coach_number number;
    } each[COACH_PLACEHOLDERS];
} coach_placeholders;

coach_placeholders coach_advice_placeholders(const coach_advice *advice);

typedef struct coach_sentence {
    char text[256];
} coach_sentence;

coach_sentence coach_advice_english(const coach_advice *advice);
coach_sentence coach_moment_english(const coach_moment *moment);

/* Whether it shows something done well, and not a mistake. */
bool coach_moment_is_good(coach_moment_kind kind);

/* {figures: {KEY: number}, habits: [{key, count, total, value, cost, text}], cost_unit,
 * moments: [{tick, key, value, good, text}]}, or NULL when memory runs out. */
json_t *coach_report_json(const coach_report *report);
