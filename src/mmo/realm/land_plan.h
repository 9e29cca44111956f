/* What realm.yml says of the land: its biomes, landmarks and roads, and what stands on it. */
#pragma once

#include "mmo/realm/reading.h"
#include "realtime/content.h"

enum {
    LAND_HEIGHT = 80, /* from y = 0 */
    HIGHEST_GROUND_Y = 62,
    MAX_LAND_RADIUS = 256,
    MAX_BIOMES = 32,
};

/* Of which each cell takes one, by chance. */
typedef LIST_OF(block_state) block_mix;

typedef enum part_shape {
    SHAPE_BOX,
    SHAPE_CYLINDER,
    SHAPE_BALL,
    SHAPE_CONE,
    SHAPE_PYRAMID
} part_shape;

/* A shape that fills the box between two cells. They are measured from the air above the ground. */
typedef struct structure_part {
    block_mix blocks;
    vec3 at, to;
    part_shape shape;
    int wall;      /* its thickness; 0 for solid */
    int around;    /* copies, spaced evenly round the structure's middle */
    double chance; /* for each cell */
} structure_part;

typedef struct structure {
    const char *name;
    int stretch; /* it stands up to so much taller */
    LIST_OF(structure_part) parts;
} structure;

typedef struct biome_plan {
    const char *name;
    game_name biome;
    map_points sites; /* it has the ground that is nearer to these than to any other's */
    double height, hills, peaks;
    int terraces; /* the height of each; 0 for none */
    block_mix surface, soil, shore, road, cap;
    block_mix rock; /* in layers */
    int cap_y;
    block_state pool;
    double pool_share;
    odds plants, afloat; /* block states, by their chance for each column */
    odds growth;         /* structures, likewise */
} biome_plan;

typedef struct landmark {
    const char *name;
    int structure;
    map_point at;
    int blocks; /* the radius of the level ground that it stands on */
} landmark;

typedef struct land_plan {
    uint64_t seed;
    int radius, sea_y;
    map_point start;
    LIST_OF(structure) structures;
    LIST_OF(biome_plan) biomes;
    biome_plan sea;
    LIST_OF(landmark) landmarks;
    LIST_OF(map_points) roads;
    block_mix bridge;
    uint64_t digest; /* equal for plans that were written alike */
    place written_at;
} land_plan;

read_function read_land_plan;

/* The sea's number follows those of the others. */
static inline const biome_plan *biome_numbered(const land_plan *plan, size_t number)
{
    return number < plan->biomes.count ? &plan->biomes.items[number] : &plan->sea;
}
