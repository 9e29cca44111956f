/* A board's tiles as blocks, and the plates of colour that are laid on them. */
#pragma once

#include "server/tactics/tabletop.h"

/* The middle of a tile, at the height of the feet of anyone on it. */
vec3 tiles_footing(const tabletop *t, tile at);

/* The same, but never below the floor. */
vec3 tiles_surface(const tabletop *t, tile at);

/* What stands on a tile of the shown board, or else its ground. */
block_state tiles_top_block(const tabletop *t, tile at);

/* Those that the client has as something else than the shown board does. */
tile_set tiles_changed(const tabletop *t);

/* Sends them. After island_send, first zero `laid`, since an island comes with a bare floor. */
void tiles_follow(tabletop *t);

/* Has just these plates showing. */
void tiles_plate(tabletop *t, const tile_set wanted[PLATE_KINDS]);

/* Draws the edge of each banner's aura, in its colour, with dust that soon fades. */
void tiles_outline_auras(tabletop *t);
