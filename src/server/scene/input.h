/* From what a client does to the engine's commands. */
#pragma once

#include "server/scene/viewer.h"

/* For a fighter who has just been seated: a client repeats nothing that it is still doing. */
void input_start_afresh(viewer *v);

/* Before each step: passes on a move that was held back. */
void input_catch_up(viewer *v);

/* After each step: mends what the client and the engine have come to disagree on. */
void input_settle(viewer *v);
