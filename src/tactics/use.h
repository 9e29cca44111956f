/* Using an item: eating, feeding, drinking, playing, throwing and placing. */
#pragma once

#include "tactics/unit.h"

/* Returns why the item in `slot`, which must hold one, cannot be used on that tile, or NULL. */
const char *use_check(const battle *b, int slot, tile at);

void use_carry_out(battle *b, int slot, tile at);

/* The tiles within the item's reach and the hero's sight, whatever is on them. */
tile_set use_range(const battle *b, int slot);

/* Where the item goes if the player names no target. False if one is needed. */
bool use_default_target(const battle *b, int slot, tile *at);

/* For a hero at 0 health: spends a life-saver from the off hand. Returns whether there was one. */
bool use_to_cheat_death(battle *b);

/* Sets off everything that was lit this round. */
void use_set_off_charges(battle *b);
