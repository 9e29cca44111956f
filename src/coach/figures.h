/* How each figure is named and shown, and which way is better. */
#pragma once

#include "coach/report.h"

typedef struct figure_facts {
    const char *key;
    const char *label;
    int decimals;
    bool is_percent;
    int better;     /* 1 if more is, -1 if less is, and 0 if neither */
    double notable; /* the least change that is a trend */
} figure_facts;

extern const figure_facts figure_table[FIGURE_COUNT];
