/* A bot that never fights back, to practise on. It always turns to watch its opponent. */
#pragma once

#include "bots/mind.h"

/* Takes the place of a style, and leaves the brain only the head. */
void play_dummy(mind *m, thought *t);
