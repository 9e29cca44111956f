/* Rays are followed along precomputed paths through a flat copy of the terrain, eight at a time,
 * and only as far as there is anything to break. Each ray's strength goes through the very float
 * operations of the plain version, in the same order. */
#include "realtime/blast_cube.h"
#include "realtime/blast_kernels.h"
#include "realtime/blast_paths.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum {
    HALF = CRATER_SIDE / 2,
    MIDDLE = HALF * (CUBE_LAYER + CUBE_ROW + 1),
    /* Set in a cell of the cube once it is in the crater. The game has fewer block states. */
    REACHED = 0x8000,
    KIND_BITS = REACHED - 1,
};

static const float step_blocks = 0.3F;
static const float cost_per_step = 0.22500001F;
static const float cost_of_any_block = 0.3F; /* added to its resistance */

typedef struct excavation {
    const blast_rays *blast;
    const block_kind *kinds;
    int last_air_kind; /* the ground's, if that is air too */
    crater *out;
    blast_cube cube;
} excavation;

/* An entry of a path leads to the cube's cell (entry ^ flip) + shift, and to nothing but air once
 * it is `end` or more. */
typedef struct octant {
    int flip, shift, end;
} octant;

static float cost_of(const block_kind *block)
{
    return block->state == AIR ? 0 : (block->resistance + cost_of_any_block) * step_blocks;
}

static void reach(excavation *e, int index)
{
    e->cube.kinds[index] |= REACHED;
    e->out->rows[index / CUBE_LAYER][index / CUBE_ROW % CUBE_ROW] |= 1U << index % CUBE_ROW;
}

/* Returns the strength that a ray has left after a step in this cell. */
static inline float step_in(excavation *e, int index, float strength)
{
    int found = e->cube.kinds[index];
    if ((found & KIND_BITS) > e->last_air_kind) {
        strength -= (e->kinds[found & KIND_BITS].resistance + cost_of_any_block) * step_blocks;
        if (strength > 0 && !(found & REACHED))
            reach(e, index);
    } else if (e->blast->fiery && !(found & REACHED)) {
        int below = e->cube.kinds[index - CUBE_LAYER] & KIND_BITS;
        if (is_solid(&e->kinds[below]))
            reach(e, index);
    }
    return strength - cost_per_step;
}

static void follow_portably(excavation *e, octant o, const packet_paths paths,
                            const float strengths[PACKET_RAYS])
{
    for (int ray = 0; ray < PACKET_RAYS; ray++) {
        float strength = strengths[ray];
        for (int step = 0; strength > 0 && paths[step][ray] < o.end; step++)
            strength = step_in(e, (paths[step][ray] ^ o.flip) + o.shift, strength);
    }
}

#ifdef __x86_64__
#define AVX2 __attribute__((target("avx2")))

AVX2 static inline int lanes_of(__m256i mask)
{
    return _mm256_movemask_ps(_mm256_castsi256_ps(mask));
}

AVX2 static inline int lanes_above_zero(__m256 values)
{
    return _mm256_movemask_ps(_mm256_cmp_ps(values, _mm256_setzero_ps(), _CMP_GT_OQ));
}

/* Each lane has a cell in its upper half, so that REACHED is the sign. */
AVX2 static inline __m256i gather_cells(const uint16_t *cells, __m256i indices)
{
    return _mm256_slli_epi32(_mm256_i32gather_epi32((const void *)cells, indices, 2), 16);
}

AVX2 static inline __m256i kinds_of(__m256i cells)
{
    return _mm256_and_si256(_mm256_srli_epi32(cells, 16), _mm256_set1_epi32(KIND_BITS));
}

/* One float of each lane's kind. `first` is that member of the first kind. */
AVX2 static inline __m256 gather_member(const float *first, __m256i kinds)
{
    return _mm256_i32gather_ps(first,
                               _mm256_mullo_epi32(kinds, _mm256_set1_epi32(sizeof(block_kind))), 1);
}

/* The flattest ray is the last to leave for the sky. One that is spent is carried along, and only
 * grows weaker. */
AVX2 static void follow_with_avx2(excavation *e, octant o, const packet_paths paths,
                                  const float strengths[PACKET_RAYS])
{
    const __m256i last_air = _mm256_set1_epi32(e->last_air_kind);
    __m256 strength = _mm256_loadu_ps(strengths);
    for (int step = 0; lanes_above_zero(strength) && paths[step][0] < o.end; step++) {
        __m256i entries = _mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)paths[step]));
        __m256i indices = _mm256_add_epi32(_mm256_xor_si256(entries, _mm256_set1_epi32(o.flip)),
                                           _mm256_set1_epi32(o.shift));
        __m256i cells = gather_cells(e->cube.kinds, indices);
        __m256i is_block = _mm256_cmpgt_epi32(kinds_of(cells), last_air);
        __m256 resistance = gather_member(&e->kinds->resistance, kinds_of(cells));
        __m256 cost = (resistance + cost_of_any_block) * step_blocks;
        strength -= _mm256_and_ps(cost, _mm256_castsi256_ps(is_block));
        int wanted = lanes_of(is_block);
        if (e->blast->fiery) {
            __m256i below = gather_cells(e->cube.kinds,
                                         _mm256_sub_epi32(indices, _mm256_set1_epi32(CUBE_LAYER)));
            wanted |= lanes_of(_mm256_cmpgt_epi32(kinds_of(below), last_air));
        }
        for (int fresh = wanted & lanes_above_zero(strength) & ~lanes_of(cells); fresh;
             fresh &= fresh - 1) {
            int ray = __builtin_ctz(fresh);
            int index = (paths[step][ray] ^ o.flip) + o.shift;
            if (lanes_of(is_block) >> ray & 1 ||
                is_solid(&e->kinds[e->cube.kinds[index - CUBE_LAYER] & KIND_BITS]))
                reach(e, index);
        }
        strength -= cost_per_step;
    }
}
#endif

/* Whether a quarter of one of the cube's layers holds anything but air. */
static bool holds_blocks(const excavation *e, int number, int y, int radius)
{
    int west = number & OCTANT_WEST ? 1 : HALF;
    int north = number & OCTANT_NORTH ? HALF - radius : HALF;
    const uint16_t *row = &e->cube.kinds[y * CUBE_LAYER + north * CUBE_ROW + west];
    uint16_t seen[HALF] = {0};
    for (int z = 0; z <= radius; z++, row += CUBE_ROW)
        for (int x = 0; x < HALF; x++)
            seen[x] |= row[x];
    uint16_t all = 0;
    for (int x = 0; x < HALF; x++)
        all |= seen[x];
    return (all & KIND_BITS) > e->last_air_kind;
}

static octant survey_octant(const excavation *e, int number, int radius)
{
    bool down = number & OCTANT_DOWN;
    int mirrored = (number & OCTANT_WEST ? 1 : 0) + (number & OCTANT_NORTH ? CUBE_ROW : 0) +
                   (down ? CUBE_LAYER : 0);
    int first_y = HALF - (down && e->blast->from_floor);
    /* Fire needs the air above the last block, wherever that is. */
    int layers = radius + 1 + (down && e->blast->fiery);
    while (layers > 0 &&
           !holds_blocks(e, number, first_y + (down ? 1 - layers : layers - 1), radius))
        layers--;
    return (octant){.flip = mirrored * (CRATER_SIDE - 1),
                    .shift = MIDDLE + (first_y - HALF) * CUBE_LAYER - mirrored * (CRATER_SIDE - 1),
                    .end = (layers + e->blast->fiery) * CUBE_LAYER};
}

static void follow_octant(blast_kernel kernel, excavation *e, int number, int radius)
{
    const blast_rays *blast = e->blast;
    octant o = survey_octant(e, number, radius);
    const block_kind *first = &e->kinds[e->cube.kinds[MIDDLE] & KIND_BITS];
    if (o.end == 0 && first->state == AIR)
        return;
    for (int packet = 0; packet < OCTANT_PACKETS; packet++) {
        float strengths[PACKET_RAYS];
        for (int ray = 0; ray < PACKET_RAYS; ray++)
            strengths[ray] = step_in(
                e, MIDDLE, blast_ray_strength(blast, blast_ray_numbers[number][packet][ray]));
#ifdef __x86_64__
        if (kernel == KERNEL_AVX2)
            follow_with_avx2(e, o, blast_paths[blast->from_floor][packet], strengths);
#endif
        if (kernel == KERNEL_PORTABLE)
            follow_portably(e, o, blast_paths[blast->from_floor][packet], strengths);
    }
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
    int steps = (int)(strongest / cost_per_step + 0.01F); /* with room for rounding */
    int radius = (int)(0.5F + (float)steps * step_blocks);
    bool upward_only = floor_is_proof(t, blast, strongest);

    excavation e; /* not cleared: it is large, and only what is filled is read */
    e.blast = blast;
    e.kinds = t->kinds;
    e.last_air_kind = t->kinds[GROUND_KIND].state == AIR ? GROUND_KIND : AIR_KIND;
    e.out = out;
    e.cube.min = out->min;
    /* Below the rays' reach is one layer for a start on the floor, and one for fire to stand on. */
    cell low = {HALF - radius, upward_only ? HALF - 1 : HALF - radius - 2, HALF - radius};
    blast_cube_fill(&e.cube, t, low, (cell){HALF + radius, HALF + radius, HALF + radius});
    for (int number = 0; number < OCTANTS; number++)
        if (!(upward_only && number & OCTANT_DOWN))
            follow_octant(kernel, &e, number, radius);
}
