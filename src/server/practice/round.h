/* The cycle of a bout: wait, fight, win or die, and start afresh. */
#pragma once

#include "server/practice/bout.h"

enum {
    PAUSE_BEFORE_FIGHT_TICKS = 2 * FRAY_TICKS_PER_SECOND,
    PAUSE_AFTER_WIN_TICKS = FRAY_TICKS_PER_SECOND, /* as long as a body takes to fall over */
    /* For a client that neither says that it has loaded, nor shows it by moving or typing. */
    LOADING_PATIENCE_TICKS = 60 * FRAY_TICKS_PER_SECOND,
};

/* False when out of memory. Close it either way, which frees its match. */
bool round_open(bout *b);
void round_close(bout *b);

/* All that follows the packet that joins or respawns a player. */
void round_enter_world(bout *b);

/* Does nothing for a player who is alive. */
void round_respawn(bout *b);

/* Starts a fresh round, and another after each one ends. */
void round_call_bot(bout *b);
void round_dismiss_bot(bout *b);

void round_set_level(bout *b, difficulty level);

/* Changes techniques, supplies and house rules at once. The gear changes only if no bot has been
 * called since the player joined or reset. */
void round_set_mode(bout *b, const bot_mode *mode);

/* Starts over in the gear of the current mode, with no rounds won or lost. */
void round_reset(bout *b);

/* Steps the match, and shows the client what came of it. */
void round_tick(bout *b);
