/* The four quarters of a hemisphere have the same paths, mirrored. So the terrain is folded into
 * one octant whose cells have a lane for each quarter, and a step of four rays is one vector
 * operation. Each ray's strength goes through the very float operations of the plain version, in
 * the same order. */
#include "core/integers.h"
#include "realtime/blast_cube.h"
#include "realtime/blast_kernels.h"
#include "realtime/blast_paths.h"

#include <string.h>

enum {
    HALF = CRATER_SIDE / 2,
    MIDDLE = HALF * (CUBE_LAYER + CUBE_ROW + 1),
    OCTANT_LAYER = OCTANT_SIDE * OCTANT_SIDE,
};

static const float step_blocks = 0.3F;
static const float cost_per_step = 0.22500001F;
static const float cost_of_any_block = 0.3F; /* added to its resistance */

typedef float quarter_floats __attribute__((vector_size(QUARTERS * sizeof(float))));
typedef int32_t quarter_masks __attribute__((vector_size(QUARTERS * sizeof(int32_t))));

typedef struct folded_cell {
    quarter_floats cost;   /* of a step in it, beyond that of any step */
    quarter_masks reached; /* by a ray with strength to spare */
} folded_cell;

typedef struct excavation {
    const blast_rays *blast;
    const block_kind *kinds;
    uint16_t last_air_kind; /* the ground's, if that is air too */
    int steps, radius;      /* the most that a ray takes, and the most cells that it crosses */
    crater *out;
    blast_cube cube;

    /* The hemisphere in hand. */
    bool down;
    int layers; /* beyond which no ray changes anything */
    uint8_t row_lengths[OCTANT_SIDE][OCTANT_SIDE];
    folded_cell folded[OCTANT_SIDE * OCTANT_LAYER];
} excavation;

INLINE bool any_of(quarter_masks lanes)
{
    uint64_t halves[2];
    memcpy(halves, &lanes, sizeof halves);
    return halves[0] | halves[1];
}

static float cost_of(const block_kind *block)
{
    return block->state == AIR ? 0 : (block->resistance + cost_of_any_block) * step_blocks;
}

static const block_kind *kind_at(const excavation *e, int index)
{
    return &e->kinds[e->cube.kinds[index]];
}

/* The index in the cube of the cell in a layer of the hemisphere that is in line with the blast. */
static int axis_cell(const excavation *e, int y)
{
    return MIDDLE + (e->down ? -y - e->blast->from_floor : y) * CUBE_LAYER;
}

static int quarter_cell(int axis, int quarter, int x, int z)
{
    return axis + (quarter & 1 ? -x : x) + (quarter & 2 ? -z : z) * CUBE_ROW;
}

/* Of the cells that any ray can come to, or a few more. None starts deeper in its cell than this.
 */
static void measure_rows(excavation *e)
{
    float reach = (float)e->steps * step_blocks + 0.01F;
    for (int y = 0; y <= e->radius; y++) {
        for (int z = 0; z <= e->radius; z++) {
            float up = y > 0 ? (float)y - 0.5F : 0;
            float across = z > 0 ? (float)z - 0.5F : 0;
            float left = reach * reach - up * up - across * across;
            int length = left < 0 ? 0 : 1 + (int)(sqrtf(left) + 0.5F);
            e->row_lengths[y][z] = (uint8_t)least(length, e->radius + 1);
        }
    }
}

/* Returns whether the row holds anything but air. */
INLINE bool fold_row(excavation *e, int y, int z)
{
    const uint16_t *south = &e->cube.kinds[axis_cell(e, y) + z * CUBE_ROW];
    const uint16_t *north = &e->cube.kinds[axis_cell(e, y) - z * CUBE_ROW];
    folded_cell *row = &e->folded[y * OCTANT_LAYER + z * OCTANT_SIDE];
    const block_kind *kinds = e->kinds;
    const int last_air = e->last_air_kind;
    bool holds_blocks = false;
    for (int x = 0, length = e->row_lengths[y][z]; x < length; x++) {
        row[x] = (folded_cell){0};
        if ((south[x] | south[-x] | north[x] | north[-x]) <= last_air)
            continue;
        quarter_masks found = {south[x], south[-x], north[x], north[-x]};
        quarter_floats resistance = {kinds[south[x]].resistance, kinds[south[-x]].resistance,
                                     kinds[north[x]].resistance, kinds[north[-x]].resistance};
        quarter_floats cost = (resistance + cost_of_any_block) * step_blocks;
        row[x].cost = (quarter_floats)((quarter_masks)cost & (found > last_air));
        holds_blocks = true;
    }
    return holds_blocks;
}

/* Fire needs the air above the last block, wherever that is. */
INLINE void fold(excavation *e)
{
    e->layers = 0;
    for (int y = 0; y <= e->radius; y++)
        for (int z = 0; z <= e->radius; z++)
            e->layers = fold_row(e, y, z) ? y + 1 : e->layers;
    if (e->blast->fiery)
        e->layers = e->down ? e->radius + 1 : least(e->layers + 1, e->radius + 1);
}

/* Returns the strength that the rays have left after a step in this cell. */
INLINE quarter_floats step_in(folded_cell *in, quarter_floats strength)
{
    strength -= in->cost;
    in->reached |= strength > 0;
    return strength - cost_per_step;
}

/* The flattest ray is the last to leave for the sky. One that is spent is carried along, and only
 * grows weaker. */
INLINE void follow_packet(excavation *e, int packet, folded_cell *middle)
{
    const uint16_t *numbers = blast_ray_numbers[e->down][packet][0];
    const uint16_t(*paths)[PACKET_RAYS] = blast_paths[e->blast->from_floor][packet];
    float drawn[PACKET_RAYS * QUARTERS];
    for (int i = 0; i < PACKET_RAYS * QUARTERS; i++)
        drawn[i] = blast_ray_strength(e->blast, numbers[i]);
    quarter_floats strengths[PACKET_RAYS];
    memcpy(strengths, drawn, sizeof strengths);
#pragma GCC unroll 8
    for (int ray = 0; ray < PACKET_RAYS; ray++)
        strengths[ray] = step_in(middle, strengths[ray]);
    const int end = e->layers * OCTANT_LAYER;
    for (int step = 0, steps = e->steps; step < steps && paths[step][0] < end; step++) {
        quarter_masks spent = ~(quarter_masks){0};
#pragma GCC unroll 8
        for (int ray = 0; ray < PACKET_RAYS; ray++) {
            strengths[ray] = step_in(&e->folded[paths[step][ray]], strengths[ray]);
            spent &= (quarter_masks)strengths[ray];
        }
        if (!any_of(spent >= 0))
            return;
    }
}

/* Air counts only as a place for fire. */
static void add_to_crater(excavation *e, unsigned index)
{
    if (kind_at(e, (int)index)->state != AIR ||
        (e->blast->fiery && is_solid(kind_at(e, (int)index - CUBE_LAYER))))
        e->out->rows[index / CUBE_LAYER][index / CUBE_ROW % CUBE_ROW] |= 1U << index % CUBE_ROW;
}

INLINE void unfold_row(excavation *e, int y, int z)
{
    const folded_cell *row = &e->folded[y * OCTANT_LAYER + z * OCTANT_SIDE];
    int axis = axis_cell(e, y);
    const uint16_t *south_floor = &e->cube.kinds[axis - CUBE_LAYER + z * CUBE_ROW];
    const uint16_t *north_floor = &e->cube.kinds[axis - CUBE_LAYER - z * CUBE_ROW];
    for (int x = 0, length = e->row_lengths[y][z]; x < length; x++) {
        quarter_masks matters = row[x].cost > 0;
        if (e->blast->fiery)
            matters |= (quarter_masks){south_floor[x], south_floor[-x], north_floor[x],
                                       north_floor[-x]} > e->last_air_kind;
        matters &= row[x].reached;
        for (int quarter = 0; any_of(matters) && quarter < QUARTERS; quarter++)
            if (matters[quarter])
                add_to_crater(e, quarter_cell(axis, quarter, x, z));
    }
}

INLINE void dig_hemisphere(excavation *e)
{
    fold(e);
    folded_cell middle = {.cost = (quarter_floats){0} + cost_of(kind_at(e, MIDDLE))};
    for (int packet = 0; packet < OCTANT_PACKETS && (e->layers || middle.cost[0] > 0); packet++)
        follow_packet(e, packet, &middle);
    if (any_of(middle.reached))
        add_to_crater(e, MIDDLE);
    for (int y = 0; y < e->layers; y++)
        for (int z = 0; z <= e->radius; z++)
            unfold_row(e, y, z);
}

static void dig_hemisphere_portably(excavation *e)
{
    dig_hemisphere(e);
}

WITH_AVX2 static void dig_hemisphere_with_avx2(excavation *e)
{
    dig_hemisphere(e);
}

/* Whether no ray that goes down changes anything, as when a crystal stands on its obsidian. */
static bool floor_is_proof(const terrain *t, const blast_rays *blast, float strongest)
{
    return blast->from_floor && terrain_in(t, blast->at)->state == AIR &&
           cost_of(terrain_in(t, cell_beside(blast->at, FACE_DOWN))) >= strongest;
}

void blast_crater_by(blast_kernel kernel, const terrain *t, const blast_rays *blast, crater *out)
{
    *out = (crater){.min = {blast->at.x - HALF, blast->at.y - HALF, blast->at.z - HALF}};
    float strongest = blast_strength_for(blast, 1);
    bool upward_only = floor_is_proof(t, blast, strongest);

    excavation e; /* not cleared: it is large, and only what is filled is read */
    e.blast = blast;
    e.kinds = t->kinds;
    e.last_air_kind = t->kinds[GROUND_KIND].state == AIR ? GROUND_KIND : AIR_KIND;
    e.steps = (int)(strongest / cost_per_step + 0.01F); /* with room for rounding */
    e.radius = (int)(0.5F + (float)e.steps * step_blocks);
    e.out = out;
    e.cube.min = out->min;
    /* Below the rays' reach is one layer for a start on the floor, and one for fire to stand on. */
    cell low = {HALF - e.radius, upward_only ? HALF - 1 : HALF - e.radius - 2, HALF - e.radius};
    cell high = {HALF + e.radius, HALF + e.radius, HALF + e.radius};
    blast_cube_fill(&e.cube, t, low, high);
    measure_rows(&e);
    for (int half = 0; half < (upward_only ? 1 : 2); half++) {
        e.down = half;
        (kernel == KERNEL_AVX2 ? dig_hemisphere_with_avx2 : dig_hemisphere_portably)(&e);
    }
}
