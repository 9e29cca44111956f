/* A thousand bouts do not fit in a cache, and a tick would spend most of its time waiting for them.
 */
#pragma once

#include "server/practice/bout.h"

/* The game's `expect`. Most packets are moves, which go to several places. */
void lookahead_for_move(const void *player, int depth);

/* For a loop that has come to `b`: prefetches the bouts that follow. */
void lookahead_from(const bout *b);
