/* How large a schematic may be. Past any of these it is refused before the memory is taken. */
#pragma once

#include "content/schema.h"

typedef struct schematic_limits {
    int bytes;  /* on disk, and again once unpacked */
    int blocks; /* air included */
    int nbt_depth;
} schematic_limits;

extern const schematic_limits usual_schematic_limits;

/* Their keys in config.yml's `limits`. */
extern const schema schematic_limits_schema;
