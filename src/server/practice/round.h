/* The course of a bout: a countdown, a fight and a verdict, until one side has enough rounds. */
#pragma once

#include "server/practice/bout.h"

enum {
    PAUSE_AFTER_ROUND_TICKS = 2 * FRAY_TICKS_PER_SECOND,
    /* The loser of a duel's round is brought back after this long, so as not to hold up the other.
     */
    DUEL_RESPAWN_TICKS = 5 * FRAY_TICKS_PER_SECOND,
};

/* From no rounds all. With no opponent, it is a warm-up. */
void round_start_series(bout *b);

bool round_series_is_over(const bout *b);

/* Leaves the player warming up, as they stand. */
void round_dismiss_bots(bout *b);

/* Takes a fighter out, and closes the bout. In a duel, the other has won. */
void round_abandon(bout *b, member *leaver);

/* Steps the match, and shows everyone what came of it. It may close the bout. */
void round_tick(bout *b);
