/* WorldEdit's .schem files, which follow versions 2 and 3 of the Sponge specification. */
#pragma once

#include "arena/schematic_limits.h"
#include "realtime/content.h"

enum {
    MAX_SCHEMATIC_SIDE = 512,
    MAX_SCHEMATIC_HEIGHT = WORLD_MAX_Y - WORLD_MIN_Y + 1,
    MAX_PALETTE_ENTRIES = 1 << 15, /* more than the game has states */
    MAX_NAMED_BLOCKS = 20,         /* in warnings; one more counts the rest */
};

typedef struct schematic {
    block_grid grid; /* with its lowest corner at 0, 0, 0 */
    bool has_origin;
    cell origin; /* where its builder stood to copy it */
} schematic;

/* Each block that it cannot keep as it was is named in one of the reader's warnings. */
bool schematic_load(reader *r, const char *path, schematic_limits limits, schematic *out);
