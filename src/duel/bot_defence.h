/* A bot's answer to a wind-up. */
#pragma once

#include "duel/mind.h"

/* No command if nothing threatens, or if it misses or ignores what does. */
duel_command duel_bot_answer(duel_thought *t);
