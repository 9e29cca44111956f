/* Boxes of the world in which world rules hold. */
#pragma once

#include "mmo/terms.h"
#include "realtime/content.h"

typedef struct mmo_area {
    const char *name;
    box bounds;
    uint32_t rules; /* mmo_world_rule bits */
} mmo_area;

typedef LIST_OF(mmo_area) mmo_areas;

/* For read_table: `NAME: {at: [x, y, z], to: [x, y, z], rules: [SAFE_ZONE...]}`. The blocks at both
 * corners are inside. */
extern const field mmo_area_element;

/* The rules of every area that holds the point. */
unsigned mmo_rules_in(mmo_areas areas, vec3 at);
