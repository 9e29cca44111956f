/* Keeps the client's blocks true to the match's: changes, the guesses that it makes, and cracks. */
#pragma once

#include "server/practice/bout.h"

/* The client may be showing a guess there. It is told the truth after the next step. */
void blocks_doubt(bout *b, cell at);

/* The client drops its guesses at the ack, so that waits until the step has judged them. */
void blocks_owe_ack(bout *b, int32_t sequence);

/* After each step. */
void blocks_mirror(bout *b);

/* Before the bot leaves or changes mode, which takes its blocks and cracks away with no event. */
void blocks_see_off_bot(bout *b);

/* Before the match is reset: shows the arena as it was built. */
void blocks_restore(bout *b);
