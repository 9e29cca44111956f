/* A creature's plain attack and its special moves. */
#pragma once

#include "tactics/unit.h"

/* Whether `u`, if it stood at `from`, would have `target` in range and in sight. */
bool creature_can_hit(const battle *b, const unit *u, tile from, const unit *target, int range);

void creature_attack(battle *b, unit *u, unit *target);

/* Makes or winds up the first of its moves that is ready and suits. Those that close the distance
 * by themselves are only for a creature that has not walked. Returns whether there was one. */
bool creature_try_move(battle *b, unit *u, unit *target);

/* Lands the move that it wound up. `target` may be NULL. */
void creature_release(battle *b, unit *u, unit *target);

/* The tiles on which the move that it has wound up would land, if any. */
tile_set creature_threat(const battle *b, const unit *u);
