/* The commands that are aimed: where each looks, and how far a client's word is taken. Each returns
 * NULL, or the reason for a refusal. */
#pragma once

#include "realtime/world.h"

typedef const char *command_function(const world *w, fighter *actor, const command *order);

/* A player's and a script's. */
command_function face_fighter, face_crystal, aim_and_swing, dig_at_crosshair, aim_and_use,
    aim_and_dig;

/* A client's. */
command_function claim_hit, claim_entity_hit, claim_item_use, claim_block_use, claim_dig;
