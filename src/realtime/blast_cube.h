/* A flat copy of the terrain round a blast, in which a ray's step is one look-up. */
#pragma once

#include "realtime/blast.h"

enum { CUBE_ROW = CRATER_SIDE, CUBE_LAYER = CRATER_SIDE * CRATER_SIDE };

typedef struct blast_cube {
    cell min;
    /* Indices into the terrain's kinds: x varies fastest, then z. */
    uint16_t kinds[CRATER_SIDE * CUBE_LAYER];
} blast_cube;

/* Copies the cells from `low` to `high`, which are measured from `cube->min`. Others are left
 * unset. */
void blast_cube_fill(blast_cube *cube, const terrain *t, cell low, cell high);
