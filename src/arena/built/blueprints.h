/* The arenas that are built by code. Each is a function that lays one column of blocks. */
#pragma once

#include "arena/built/plot.h"
#include "bots/tuning.h"

/* Round about 0, 0, with the floor's surface at y = 0. Nothing can leave it: there is bedrock under
 * the floor and behind the wall, and a barrier above the wall, higher than a pearl flies. */
typedef struct blueprint {
    void (*lay_column)(plot *p);
    int radius;   /* of all that is built */
    int lowest_y; /* likewise */
    int bedrock_y;
    int wall_ring;   /* the floor is all inside it */
    int wall_height; /* the next ring must be built higher, to hide the bedrock */
    style suits;     /* the way of fighting that it was made for, if any */
} blueprint;

extern const blueprint colosseum_blueprint, grove_blueprint, dunes_blueprint, lobby_blueprint;

enum { BLUEPRINT_COUNT = 4 };

extern const char *const blueprint_names[BLUEPRINT_COUNT + 1];
extern const blueprint *const blueprints[BLUEPRINT_COUNT];

bool blueprint_build(reader *r, const blueprint *plan, arena *out);
