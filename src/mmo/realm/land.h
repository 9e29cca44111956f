/* The realm's island, made from a plan. It never changes, and keeps no pointer into the
 * plan. relief.c shapes the ground, and land.c covers it. */
#pragma once

#include "mmo/realm/land_plan.h"
#include "realtime/terrain.h"

/* In rising order of their claim to a column. */
typedef enum plot_use { PLOT_WILD, PLOT_VERGE, PLOT_LANDMARK, PLOT_ROAD, PLOT_BRIDGE } plot_use;

/* One column. */
typedef struct plot {
    uint8_t ground_y; /* of its top block, which may be under water */
    uint8_t biome;    /* see biome_numbered */
    uint8_t use;
} plot;

typedef struct land {
    region memory;
    uint64_t seed, digest;
    int radius, sea_y; /* x and z run from -radius to radius - 1 */
    plot *plots;       /* x varies fastest */
    struct {
        double nearest, farthest;
    } from_start[MAX_BIOMES + 1]; /* each biome's distances, in blocks */
    terrain terrain;
} land;

/* The content must outlive it. Release it with land_free, even after a failure. */
bool land_make(const land_plan *plan, const realtime_content *content, land *out,
               fray_error *error);
void land_free(land *l);

static inline bool land_has(const land *l, int x, int z)
{
    return x >= -l->radius && x < l->radius && z >= -l->radius && z < l->radius;
}

/* Off the map, the nearest that is on it. */
static inline size_t plot_number(const land *l, int x, int z)
{
    int last = 2 * l->radius - 1;
    int across = x < -l->radius ? 0 : x >= l->radius ? last : x + l->radius;
    int down = z < -l->radius ? 0 : z >= l->radius ? last : z + l->radius;
    return (size_t)down * (size_t)(last + 1) + (size_t)across;
}

static inline plot *plot_at(const land *l, int x, int z)
{
    return &l->plots[plot_number(l, x, z)];
}

static inline double map_distance(map_point from, double x, double z)
{
    return flat_length((vec3){x - from.x, 0, z - from.z});
}

/* The lowest place in a column, from its ground up, with room for a player. */
vec3 land_standing_place(const land *l, int x, int z);
