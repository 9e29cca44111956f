/* The four quarters of a hemisphere have the same paths, mirrored. So the terrain is folded into
 * one octant whose cells have a lane for each quarter, and a step of four rays is one vector
 * operation. Each ray's strength goes through the very float operations of the plain version, in
 * the same order. */
#include "core/integers.h"
#include "realtime/blast_kernels.h"
#include "realtime/blast_paths.h"
#include "realtime/quads.h"

#include <string.h>

enum {
    HALF = CRATER_SIDE / 2,
    OCTANT_LAYER = OCTANT_SIDE * OCTANT_SIDE,
};

static const float step_blocks = 0.3F;
static const float cost_per_step = 0.22500001F;
static const float cost_of_any_block = 0.3F; /* added to its resistance */

typedef struct folded_cell {
    quad cost;      /* of a step in it, beyond that of any step */
    quad most_left; /* of any ray's strength, after that. Above 0, the cell has been reached */
} folded_cell;

typedef struct excavation {
    const terrain *terrain;
    const blast_rays *blast;
    uint16_t last_air_kind; /* the ground's, if that is air too */
    int steps, radius;      /* the most that a ray takes, and the most cells that it crosses */
    crater *out;

    /* The hemisphere in hand. */
    bool down;
    int layers;        /* beyond which no ray changes anything */
    int folded_layers; /* so far. Rays that go down seldom come to more than a few */
    uint8_t row_lengths[OCTANT_SIDE][OCTANT_SIDE];
    folded_cell folded[OCTANT_SIDE * OCTANT_LAYER];
} excavation;

static float cost_of(const block_kind *block)
{
    return block->state == AIR ? 0 : (block->resistance + cost_of_any_block) * step_blocks;
}

/* In the world, of a layer of the hemisphere. */
static int height_of(const excavation *e, int y)
{
    return e->blast->at.y + (e->down ? -y - e->blast->from_floor : y);
}

/* Of the cells that any ray can come to, or a few more. None starts deeper in its cell than this.
 */
INLINE void measure_rows(excavation *e, int y)
{
    float reach = (float)e->steps * step_blocks + 0.01F;
    float up = y > 0 ? (float)y - 0.5F : 0;
    for (int z = 0; z <= e->radius; z++) {
        float across = z > 0 ? (float)z - 0.5F : 0;
        float left = reach * reach - up * up - across * across;
        int length = left < 0 ? 0 : 1 + (int)(sqrtf(left) + 0.5F);
        e->row_lengths[y][z] = (uint8_t)least(length, e->radius + 1);
    }
}

/* The middle of a row of the terrain that runs for the radius to each side of the blast. */
INLINE const uint16_t *row_at(const excavation *e, int height, int dz, uint16_t spare[CRATER_SIDE])
{
    cell first = {e->blast->at.x - e->radius, height, e->blast->at.z + dz};
    return terrain_row(e->terrain, first, 2 * e->radius + 1, spare) + e->radius;
}

/* Returns whether the row holds anything but air. */
INLINE bool fold_row(excavation *e, int y, int z)
{
    uint16_t spare[2][CRATER_SIDE];
    const uint16_t *south = row_at(e, height_of(e, y), z, spare[0]);
    const uint16_t *north = row_at(e, height_of(e, y), -z, spare[1]);
    folded_cell *row = &e->folded[y * OCTANT_LAYER + z * OCTANT_SIDE];
    const block_kind *kinds = e->terrain->kinds;
    const int last_air = e->last_air_kind;
    bool holds_blocks = false;
    for (int x = 0, length = e->row_lengths[y][z]; x < length; x++) {
        row[x] = (folded_cell){0};
        if ((south[x] | south[-x] | north[x] | north[-x]) <= last_air)
            continue;
        quad_ints found = {south[x], south[-x], north[x], north[-x]};
        quad resistance = {kinds[south[x]].resistance, kinds[south[-x]].resistance,
                           kinds[north[x]].resistance, kinds[north[-x]].resistance};
        quad cost = (resistance + cost_of_any_block) * step_blocks;
        row[x].cost = quad_where(found > last_air, cost);
        holds_blocks = true;
    }
    return holds_blocks;
}

/* Returns whether the layer holds anything but air. */
INLINE bool fold_next_layer(excavation *e)
{
    int y = e->folded_layers++;
    measure_rows(e, y);
    if (height_of(e, y) >= e->terrain->sky_y) {
        memset(&e->folded[(ptrdiff_t)y * OCTANT_LAYER], 0,
               (size_t)(e->radius + 1) * OCTANT_SIDE * sizeof *e->folded);
        return false;
    }
    bool holds_blocks = false;
    for (int z = 0; z <= e->radius && e->row_lengths[y][z] > 0; z++)
        holds_blocks |= fold_row(e, y, z);
    return holds_blocks;
}

/* Upward, up to the last with a block in it. Fire needs the air above that. */
INLINE int count_layers(excavation *e)
{
    if (e->down)
        return e->radius + 1;
    int layers = 0;
    for (int y = 0; y <= e->radius && height_of(e, y) < e->terrain->sky_y; y++)
        layers = fold_next_layer(e) ? y + 1 : layers;
    return least(layers + e->blast->fiery, e->radius + 1);
}

/* Returns the strength that the rays have left after a step in this cell. */
INLINE quad step_in(folded_cell *in, quad strength)
{
    strength -= in->cost;
    in->most_left = greater_of_quads(in->most_left, strength);
    return strength - cost_per_step;
}

/* The steepest ray is the first to come to a layer, and the flattest the last to leave for the sky.
 * One that is spent is carried along, and only grows weaker. */
INLINE void follow_packet(excavation *e, int packet, folded_cell *middle)
{
    const uint16_t *numbers = blast_ray_numbers[e->down][packet][0];
    const uint16_t(*paths)[PACKET_RAYS] = blast_paths[e->blast->from_floor][packet];
    float drawn[PACKET_RAYS * QUARTERS];
    for (int i = 0; i < PACKET_RAYS * QUARTERS; i++)
        drawn[i] = blast_ray_strength(e->blast, numbers[i]);
    quad strengths[PACKET_RAYS];
    memcpy(strengths, drawn, sizeof strengths);
#pragma GCC unroll 8
    for (int ray = 0; ray < PACKET_RAYS; ray++)
        strengths[ray] = step_in(middle, strengths[ray]);
    const int end = e->layers * OCTANT_LAYER;
    for (int step = 0, steps = e->steps; step < steps && paths[step][0] < end; step++) {
        while (paths[step][PACKET_RAYS - 1] >= e->folded_layers * OCTANT_LAYER)
            fold_next_layer(e);
        quad strongest = {0};
#pragma GCC unroll 8
        for (int ray = 0; ray < PACKET_RAYS; ray++) {
            strengths[ray] = step_in(&e->folded[paths[step][ray]], strengths[ray]);
            strongest = greater_of_quads(strongest, strengths[ray]);
        }
        if (!lanes_of(strongest > 0))
            return;
    }
}

/* Both sets are rows of a crater. Air counts only as a place for fire. */
INLINE void add_to_crater(excavation *e, int height, int dz, uint32_t reached, uint32_t blocks)
{
    uint32_t taken = reached & blocks;
    if (e->blast->fiery && reached != taken) {
        uint16_t spare[CRATER_SIDE];
        const uint16_t *under = row_at(e, height - 1, dz, spare);
        for (uint32_t air = reached & ~blocks; air; air &= air - 1) {
            int x = __builtin_ctz(air);
            taken |= (uint32_t)is_solid(&e->terrain->kinds[under[x - HALF]]) << x;
        }
    }
    e->out->rows[height - e->out->min.y][HALF + dz] |= taken;
}

INLINE void unfold_row(excavation *e, int y, int z)
{
    const folded_cell *row = &e->folded[y * OCTANT_LAYER + z * OCTANT_SIDE];
    quad_ints east = {1 << HALF, 0, 1 << HALF, 0}; /* each lane's bit in a row of the crater */
    quad_ints west = {0, 1 << HALF, 0, 1 << HALF};
    quad_ints reached = {0};
    quad_ints blocks = {0};
    for (int x = 0, length = e->row_lengths[y][z]; x < length; x++) {
        quad_ints bits = east << x | west >> x;
        reached |= bits & (row[x].most_left > 0);
        blocks |= bits & (row[x].cost > 0);
    }
    add_to_crater(e, height_of(e, y), z, reached[0] | reached[1], blocks[0] | blocks[1]);
    add_to_crater(e, height_of(e, y), -z, reached[2] | reached[3], blocks[2] | blocks[3]);
}

INLINE void dig_hemisphere(excavation *e)
{
    e->folded_layers = 0;
    e->layers = count_layers(e);
    float first_cost = cost_of(terrain_in(e->terrain, e->blast->at));
    folded_cell middle = {.cost = quad_of(first_cost)};
    for (int packet = 0; packet < OCTANT_PACKETS && (e->layers || first_cost > 0); packet++)
        follow_packet(e, packet, &middle);
    if (lanes_of(middle.most_left > 0))
        add_to_crater(e, e->blast->at.y, 0, 1 << HALF, first_cost > 0 ? 1 << HALF : 0);
    for (int y = 0; y < least(e->layers, e->folded_layers); y++)
        for (int z = 0; z <= e->radius && e->row_lengths[y][z] > 0; z++)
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
    e.terrain = t;
    e.blast = blast;
    e.last_air_kind = t->kinds[GROUND_KIND].state == AIR ? GROUND_KIND : AIR_KIND;
    e.steps = (int)(strongest / cost_per_step + 0.01F); /* with room for rounding */
    e.radius = (int)(0.5F + (float)e.steps * step_blocks);
    e.out = out;
    for (int half = 0; half < (upward_only ? 1 : 2); half++) {
        e.down = half;
        (kernel == KERNEL_AVX2 ? dig_hemisphere_with_avx2 : dig_hemisphere_portably)(&e);
    }
}
