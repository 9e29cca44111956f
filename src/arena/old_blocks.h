/* A block as any version of the game from 1.13 on saved it, to the state that it has today. */
#pragma once

#include "realtime/blocks.h"

typedef enum block_match {
    MATCH_EXACT,   /* under the same name or a new one */
    MATCH_PARTIAL, /* a property that no longer exists was dropped */
    MATCH_NONE,    /* there is no such block, and stone stands in for it */
} block_match;

/* `text` is like "minecraft:oak_stairs[facing=east]". `data_version` is the game's own number for
 * the version that saved it. */
block_match match_old_block(const char *text, int data_version, block_state *out);
