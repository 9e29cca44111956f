/* A bot's choice of weapon. */
#pragma once

#include "duel/mind.h"

/* What it should take up, from its pack or the ground, or DUEL_NO_ITEM to keep what it has. */
duel_item_id duel_bot_better_weapon(const duel_thought *t);
