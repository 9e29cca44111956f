/* Watches one fighter, person or bot, through one round of a real-time match. It never allocates.
 *
 *     coach_begin(&c, match, seat);            when the round starts, with everyone seated
 *     coach_watch(&c, match);                  after every fray_match_step of the round
 *     coach_report report = coach_review(&c);  at its end, or at any time before
 */
#pragma once

#include "coach/notebook.h"
#include "coach/report.h"
#include "fray/fray.h"

typedef notebook coach;

void coach_begin(coach *c, const fray_match *match, int seat);
void coach_watch(coach *c, const fray_match *match);
coach_report coach_review(const coach *c);
