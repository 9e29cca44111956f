/* One turn of an enemy or an ally. */
#pragma once

#include "tactics/unit.h"

void creature_take_turn(battle *b, unit *u);

/* Counts its turn of this round as taken, as when a script has acted for it. */
void creature_spend_turn(unit *u);

/* Why a creature would sit out its next turn, or NULL. */
const char *creature_idleness(const battle *b, const unit *u);
