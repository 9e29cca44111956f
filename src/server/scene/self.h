/* Keeps a client's picture of its own fighter true to the engine's state, by sending what has
 * changed. Since it compares state, a refused command needs no undoing of its own. */
#pragma once

#include "server/scene/viewer.h"

/* For a client that has made its player afresh. */
void self_forget(viewer *v);

/* Everything about a fighter who has just been seated. */
void self_introduce(viewer *v);

void self_mirror(viewer *v);
