/* Rays are followed along precomputed paths through a flat copy of the terrain, eight at a time,
 * and only as far as there is anything to break. Each ray's strength goes through the very float
 * operations of the plain version, in the same order. */
#include "realtime/blast_cube.h"
#include "realtime/blast_kernels.h"
#include "realtime/blast_paths.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

enum {
    HALF = CRATER_SIDE / 2,
    MIDDLE = HALF * (CUBE_LAYER + CUBE_ROW + 1),
    /* Set in a cell of the cube that no further ray can add to the crater. The game has fewer block
     * states than this. */
    SETTLED = 0x8000,
    KIND_BITS = SETTLED - 1,
};

static const float step_blocks = 0.3F;
static const float cost_per_step = 0.22500001F;
static const float cost_of_any_block = 0.3F; /* added to its resistance */

typedef struct excavation {
    const blast_rays *blast;
    const block_kind *kinds;
    uint16_t last_air_kind; /* the ground's, if that is air too */
    crater *out;
    blast_cube cube;
} excavation;

/* How the first octant's paths are mirrored. An entry of `end` or more meets nothing but air. */
typedef struct octant {
    int flip, shift, end;
} octant;

static inline int cell_of(octant o, int entry)
{
    return (entry ^ o.flip) + o.shift;
}

static float cost_of(const block_kind *block)
{
    return (block->resistance + cost_of_any_block) * step_blocks;
}

static const block_kind *kind_at(const excavation *e, int index)
{
    return &e->kinds[e->cube.kinds[index] & KIND_BITS];
}

/* A ray has come to a cell with strength to spare. Air counts only as a place for fire. */
static void reach(excavation *e, int index)
{
    e->cube.kinds[index] |= SETTLED;
    if (kind_at(e, index)->state != AIR || is_solid(kind_at(e, index - CUBE_LAYER)))
        e->out->rows[index / CUBE_LAYER][index / CUBE_ROW % CUBE_ROW] |= 1U << index % CUBE_ROW;
}

/* Returns the strength that a ray has left after a step in this cell. */
static inline float step_in(excavation *e, int index, float strength)
{
    int found = e->cube.kinds[index];
    bool is_block = (found & KIND_BITS) > e->last_air_kind;
    if (is_block)
        strength -= cost_of(kind_at(e, index));
    if (!(found & SETTLED) && (is_block || e->blast->fiery) && strength > 0)
        reach(e, index);
    return strength - cost_per_step;
}

static void follow_portably(excavation *e, octant o, const packet_paths paths,
                            const float strengths[PACKET_RAYS])
{
    for (int ray = 0; ray < PACKET_RAYS; ray++) {
        float strength = strengths[ray];
        for (int step = 0; strength > 0 && paths[step][ray] < o.end; step++)
            strength = step_in(e, cell_of(o, paths[step][ray]), strength);
    }
}

#ifdef __x86_64__
#define AVX2 __attribute__((target("avx2")))

typedef uint16_t packet_cells __attribute__((vector_size(PACKET_RAYS * sizeof(uint16_t))));

enum { ALL_LANES = (1 << PACKET_RAYS) - 1 };

/* As bits: the 16-bit lanes that are negative. */
AVX2 static inline int lanes_set(__m128i lanes)
{
    return _mm_movemask_epi8(_mm_packs_epi16(lanes, _mm_setzero_si128()));
}

AVX2 static inline int lanes_above_zero(__m256 lanes)
{
    return _mm256_movemask_ps(_mm256_cmp_ps(lanes, _mm256_setzero_ps(), _CMP_GT_OQ));
}

/* The flattest ray is the last to leave for the sky. One that is spent is carried along, and only
 * grows weaker. Lanes are loaded one by one, since on many processors a gather is slower. */
AVX2 static void follow_with_avx2(excavation *e, octant o, const packet_paths paths,
                                  const float strengths[PACKET_RAYS])
{
    const __m128i last_air = _mm_set1_epi16((short)e->last_air_kind);
    const int air_lanes = e->blast->fiery ? ALL_LANES : 0;
    __m256 strength = _mm256_loadu_ps(strengths);
    for (int step = 0; lanes_above_zero(strength) && paths[step][0] < o.end; step++) {
        packet_cells at;
        memcpy(&at, paths[step], sizeof at);
        at = (at ^ (uint16_t)o.flip) + (uint16_t)o.shift; /* cell_of, for all the lanes */
        packet_cells found = {0};
#pragma GCC unroll 8
        for (int ray = 0; ray < PACKET_RAYS; ray++)
            found[ray] = e->cube.kinds[at[ray]];
        __m128i is_block = _mm_cmpgt_epi16((__m128i)(found & (uint16_t)KIND_BITS), last_air);
        if (lanes_set(is_block)) {
            __m256 resistance = {0};
#pragma GCC unroll 8
            for (int ray = 0; ray < PACKET_RAYS; ray++)
                resistance[ray] = e->kinds[found[ray] & KIND_BITS].resistance;
            strength -= _mm256_and_ps((resistance + cost_of_any_block) * step_blocks,
                                      (__m256)_mm256_cvtepi16_epi32(is_block));
        }
        int fresh = (lanes_set(is_block) | air_lanes) & ~lanes_set((__m128i)found);
        for (fresh &= lanes_above_zero(strength); fresh; fresh &= fresh - 1)
            reach(e, cell_of(o, paths[step][__builtin_ctz(fresh)]));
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
    if (o.end == 0 && kind_at(e, MIDDLE)->state == AIR)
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
    const block_kind *base = terrain_in(t, cell_beside(blast->at, FACE_DOWN));
    return blast->from_floor && terrain_in(t, blast->at)->state == AIR && base->state != AIR &&
           cost_of(base) >= strongest;
}

/* Air over air is no place for fire. */
static void settle_open_air(excavation *e, cell low, cell high)
{
    const uint16_t last_air = e->last_air_kind;
    for (int y = high.y; y > low.y; y--) {
        for (int z = low.z; z <= high.z; z++) {
            uint16_t *row = &e->cube.kinds[y * CUBE_LAYER + z * CUBE_ROW];
            for (int x = 0; x < CUBE_ROW; x++)
                row[x] |= (row[x] | row[x - CUBE_LAYER]) > last_air ? 0 : SETTLED;
        }
    }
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
    cell high = {HALF + radius, HALF + radius, HALF + radius};
    blast_cube_fill(&e.cube, t, low, high);
    if (blast->fiery)
        settle_open_air(&e, low, high);
    for (int number = 0; number < OCTANTS; number++)
        if (!(upward_only && number & OCTANT_DOWN))
            follow_octant(kernel, &e, number, radius);
}
