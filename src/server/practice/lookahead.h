/* A thousand bouts do not fit in a cache, and a tick would spend most of its time waiting for them.
 */
#pragma once

#include "server/practice/bout.h"

/* Before a move is handled: prefetches the several places that it goes to, all at once. */
void lookahead_for_move(const bout *b);

/* For a loop that has come to `b`: prefetches the bouts that follow. */
void lookahead_from(const bout *b);
