/* All that a bout does to its match, but for passing on the players' commands. Each change goes by
 * way of the tape, so that a round can be played again. */
#pragma once

#include "server/practice/bout.h"

/* Makes the arena whole, and seats everyone from the bout's settings, with the bots held. */
void lineup_reset(bout *b);

void lineup_start_fight(bout *b);
void lineup_step(bout *b);

/* Ends the recording, and stops the bots. `winner` is a team, or FRAY_NOBODY. */
void lineup_end_fight(bout *b, bool decided, int winner);

void lineup_remove_bots(bout *b);

/* Takes the mode and the difficulty from `now`, in the middle of a round. */
void lineup_change(bout *b, const round_settings *now);
