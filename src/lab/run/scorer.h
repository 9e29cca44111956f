/* Plays a fight to its end, and writes down what happened in it. */
#pragma once

#include "lab/run/tally.h"

/* Those who begin a match. */
typedef struct lineup_sheet {
    int count;
    fray_fighter fighters[MAX_FIGHTERS];
} lineup_sheet;

/* Of a match that has just been reset. The names last as long as the match. */
void lineup_sheet_read(lineup_sheet *sheet, const fray_match *match);

/* Plays a match that has just been reset, and whose sheet this is, as fight `index` of the tally.
 * Returns false if memory runs out. */
bool score_fight(fray_match *match, const lineup_sheet *sheet, uint64_t index, fight_tally *tally);
