/* The game's blocks, as generated tables. A state is numbered as the game numbers it: from the
 * type's first state, with the last property varying fastest. */
#pragma once

#include "core/maths.h"

typedef struct block_property {
    const char *name; /* NULL ends a list */
    const char *const *values;
    int value_count;
} block_property;

/* Collision boxes, measured from the block's low corner. */
typedef struct block_shape {
    const box *boxes;
    int count;
} block_shape;

typedef enum tool_kind { TOOL_NONE, TOOL_PICKAXE, TOOL_AXE, TOOL_SWORD } tool_kind;

typedef struct block_type {
    const char *name;
    uint16_t first_state;
    uint16_t default_state;
    const block_property *properties;
    const block_shape *shapes; /* one for each state, or one for all */
    int shape_count;
    float hardness;   /* against digging; negative if nothing digs it */
    float resistance; /* against blasts */
    tool_kind tool;   /* that digs it quickly */
    int tier;         /* the least of that tool that digs at the full rate; 0 if a hand does */
} block_type;

/* In order of state. */
extern const block_type block_types[];
extern const size_t block_type_count;
