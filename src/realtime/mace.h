/* The mace's smash: what a fall adds to a hit, and what follows one that lands. */
#pragma once

#include "realtime/world.h"

#define SMASH_FALL_BLOCKS 1.5

/* With Density. 0 unless the item is a mace and the fall is long enough. */
float smash_bonus(const realtime_content *content, const item_stack *weapon, double fall_blocks);

/* Stops the attacker's fall, throws bystanders clear, and sets off any Wind Burst. */
void land_smash(const world *w, fighter *attacker, const fighter *victim, float bonus);
