/* What the bot is seen and heard to do between events: its steps, its chewing and its digging. */
#pragma once

#include "server/practice/bout.h"

/* After each step, for a bot that is alive. */
void bustle_show(bout *b);
