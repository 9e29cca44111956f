/* Setting blocks and structures into land that is being made. */
#pragma once

#include "mmo/realm/land.h"

/* Over all the boxes of all the parts that are built. The default land takes about a twentieth. */
enum { MAX_STRUCTURE_CELLS = 1 << 24 };

typedef struct mason {
    land *land;
    terrain_draft draft;
    int64_t cells_tried;
} mason;

block_state mason_choose(const mason *m, block_mix mix, cell at);

/* `origin` is the air above the ground. With `gently`, only air is replaced. Returns false once
 * MAX_STRUCTURE_CELLS have been tried. */
bool mason_build(mason *m, const structure *what, cell origin, bool gently);
