/* The tiles that a special move covers, for a creature that has taken aim. */
#pragma once

#include "tactics/unit.h"

/* Some shapes draw from the dice. */
tile_set shape_of_move(battle *b, const unit *u, const special_move *move);

tile_set shape_of_nova(const battle *b, const unit *u, int radius);

/* The one of the four directions that is nearest to its aim. */
tile lane_direction(const unit *u);
