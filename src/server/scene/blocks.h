/* Keeps the client's blocks true to the world's: changes, the guesses that it makes, and cracks. */
#pragma once

#include "server/scene/viewer.h"

/* The client may be showing a guess there. It is told the truth after the next step. */
void blocks_doubt(viewer *v, cell at);

/* The client drops its guesses at the ack, so that waits until the step has judged them. */
void blocks_owe_ack(viewer *v, int32_t sequence);

/* Pays what is owed now, to a client that will not see the next step. */
void blocks_settle(viewer *v);

/* After each step. */
void blocks_mirror(viewer *v);

/* As scene_see_off. */
void blocks_see_off(viewer *v, int seat);

/* Before the world is reset: shows it as it was built. */
void blocks_restore(viewer *v);
