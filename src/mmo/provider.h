/* What the MMO rules show of a match: a fighter's resolved stats, and the working of each hit. */
#pragma once

#include "mmo/terms.h"

typedef struct mmo_sheet {
    mmo_resolved_stat stats[MMO_STATS];
    const char *damage_type;
    const char *identity;
    int level;
} mmo_sheet;

/* Returns false if there is no such fighter, or the match is under other rules. */
bool mmo_sheet_of(const fray_match *match, int seat, mmo_sheet *out);

/* Has each hit of a scenario's matches report its steps, as combat.debug does. Call it before any
 * match is made. Returns false under other rules. */
bool mmo_explain(fray_scenario *scenario);

extern const struct match_outlook mmo_outlook;
