/* The two costly parts of an explosion, written to be plainly right: which blocks its rays reach,
 * and how much of a body it can see. Both only read the terrain. */
#pragma once

#include "realtime/terrain.h"

/* No ray of MAX_BLAST_POWER leaves a cube of this side around the centre's cell. */
enum { CRATER_SIDE = 32, BLAST_RAYS = 1352 };

/* A set of cells. Being a set, it does not show the order in which rays were followed. */
typedef struct crater {
    cell min;
    uint32_t rows[CRATER_SIDE][CRATER_SIDE]; /* by y, then z; x is the bit */
} crater;

typedef struct blast_rays {
    vec3 centre;
    float power;
    uint64_t draw; /* the blast's one random draw */
    bool fiery;
} blast_rays;

/* What a ray starts with. It depends on no other ray, so any may be skipped. */
float blast_ray_strength(const blast_rays *blast, int ray);

/* The blocks that break, plants and fire included, which the height map does not show. For a fiery
 * blast, also the air that is reached just above a solid block. */
void blast_crater(const terrain *t, const blast_rays *blast, crater *out);

/* The share of a box's sample points, from 0 to 1, that have a clear line to the centre. */
float blast_exposure(const terrain *t, vec3 centre, box target);
