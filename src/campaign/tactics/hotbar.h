/* Which of the hero's items deserve the number keys. */
#pragma once

#include "tactics/battle.h"

enum { HOTBAR_KEYS = 9 };

/* Every slot that holds a weapon or something to use, with the likeliest to be wanted first: the
 * best weapons, the best food, and then what is neither. Returns how many. */
int hotbar_slots(const battle *b, int slots[PACK_SLOTS]);
