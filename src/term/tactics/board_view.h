/* The board on the screen. Whatever a colour says, a symbol says too. */
#pragma once

#include "campaign/tactics/intent.h"
#include "campaign/tactics/words/retelling.h"
#include "term/tactics/screen.h"

typedef struct board_layout {
    rect area;
    int tile_columns, tile_rows;
} board_layout;

/* With the largest tiles that fit, at the top of the room and in its middle. */
board_layout board_layout_in(rect room, const board *ground);

bool board_layout_tile(const board_layout *layout, int x, int y, tile *at);

typedef struct board_overlay {
    int scenery; /* the biome's number */
    bool aiming; /* at a tile, and not at a whole unit */
    guidance guide;
    const tile *cursor;  /* or NULL */
    const beat *playing; /* or NULL */
} board_overlay;

void board_draw(screen *s, const board_layout *layout, const battle *b, const board_overlay *over);

ink board_ink_of_unit(const battle *b, const unit *u);
