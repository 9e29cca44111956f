/* Where the hero goes when there is no blow to strike. */
#pragma once

#include "tactics/hero/arms.h"

/* The tiles on which a wound-up move or a lit fuse is about to do harm. */
tile_set tiles_doomed(const battle *b);

/* Where the hero would go to strike a blow. One who heeds marks keeps a way out of them. */
void footwork_flood(const outlook *o, reach *out);

/* Where to end the turn, which may be the hero's own tile. */
tile footwork_rest(const outlook *o, const arsenal *all, const reach *walk);

/* The ground that the hero could walk to in the end, if nobody else moved. */
tile_set footwork_region(const battle *b);

/* The tile of a set, which is not empty, that is fewest steps from `to`. */
tile tile_nearest_in(tile_set set, tile to);

/* NULL if there is none. */
const unit *nearest_enemy(const battle *b);

/* Whether a hero with no AP left is sure to rest where it stands. It takes no flood to tell. */
bool footwork_is_settled(const outlook *o);
