/* Block states: from the text that names one, and to its type and shape. */
#pragma once

#include "content/schema.h"
#include "realtime/block_tables.h"

/* The id that the game and its protocol use. */
typedef uint16_t block_state;

enum { AIR = 0 };

/* Reads "stone" or "oak_stairs[facing=east,half=top]". Properties left out take their defaults. */
read_function read_block_state;

const block_type *block_type_of(block_state state);
block_shape block_shape_of(block_state state);
bool block_is_waterlogged(block_state state);

/* Returns false, and changes nothing, if the block has no such property or no such value for it. */
bool block_set_property(block_state *state, const char *name, const char *value);

/* The type with exactly this name, which must exist. */
const block_type *block_type_named(const char *name);
