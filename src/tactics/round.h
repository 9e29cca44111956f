/* The order of a round, from the end of the hero's turn to the start of the next. */
#pragma once

#include "tactics/battle.h"

void round_end_hero_turn(battle *b);

/* Creatures' turns, effects, tiles and fuses. It stops where the battle is decided. */
void round_finish(battle *b);
