/* The two costly parts of an explosion: which blocks its rays reach, and how much of a body it can
 * see. Both only read the terrain, and give exactly what the plain version in
 * tests/unit/support/blast_reference.c does. */
#pragma once

#include "core/random.h"
#include "realtime/terrain.h"

/* No ray of MAX_BLAST_POWER leaves a cube of this side around the centre's cell. */
enum { CRATER_SIDE = 32, BLAST_RAYS = 1352 };

/* A set of cells. Being a set, it does not show the order in which rays were followed. */
typedef struct crater {
    cell min;
    uint32_t rows[CRATER_SIDE][CRATER_SIDE]; /* by y, then z; x is the bit */
} crater;

typedef struct blast_rays {
    cell at;
    float power;
    uint64_t draw;   /* the blast's one random draw */
    bool from_floor; /* the middle of the cell's floor, as for a crystal; else the cell's middle */
    bool fiery;
} blast_rays;

/* `roll` is from 0 to 1. */
static inline float blast_strength_for(const blast_rays *blast, float roll)
{
    return blast->power * (0.7F + roll * 0.6F);
}

/* What a ray starts with. It depends on no other ray, so any may be skipped. */
static inline float blast_ray_strength(const blast_rays *blast, int ray)
{
    int bits = (int)(scramble(blast->draw + (uint64_t)ray) >> 40);
    return blast_strength_for(blast, (float)bits * 0x1p-24F);
}

/* The blocks that break, plants and fire included, which the height map does not show. For a fiery
 * blast, also the air that is reached just above a solid block. */
void blast_crater(const terrain *t, const blast_rays *blast, crater *out);

/* The share of a box's sample points, from 0 to 1, that have a clear line to the centre. */
float blast_exposure(const terrain *t, vec3 centre, box target);
