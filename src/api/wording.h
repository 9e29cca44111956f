/* How each rule set is spoken of: the one table that narration, reports and JSON choose by. */
#pragma once

#include "fray/fray.h"

/* Which events it has, and so who can tell them. */
typedef enum rules_genre { GENRE_REAL_TIME, GENRE_TACTICS, GENRE_DUEL, GENRE_COUNT } rules_genre;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there are four in all */
typedef struct rules_wording {
    const char *rules;
    rules_genre genre;
    const char *clock_unit;
    int ticks_per_unit;
} rules_wording;

/* NULL if no rule set has the name. */
const rules_wording *wording_of_rules(const char *rules);

static inline const rules_wording *wording_of(const fray_scenario *scenario)
{
    return wording_of_rules(fray_scenario_rules(scenario));
}
