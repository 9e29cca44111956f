/* The blocks between a box and the centre are found once, and each is tried against all the lines
 * of sight together, in floats. That settles a line only if it passes well inside a block, or well
 * clear of all. The few that graze are left to line_is_clear, so no rounding here can change the
 * result. */
#include "core/integers.h"
#include "realtime/blast_kernels.h"
#include "realtime/collision.h"
#include "realtime/quads.h"

/* Enough for a standing player. A larger box takes several bundles. */
enum { BUNDLE_XS = QUAD_LANES, BUNDLE_ZS = 3, BUNDLE_LAYERS = 5 };
enum { LAYER_LINES = BUNDLE_XS * BUNDLE_ZS };

/* Far more than a float's error within a blast's range, or line_is_clear's own tolerance. */
static const float margin_blocks = 1.0F / 4096;

/* The sample points along one axis of a box, or some of them. */
typedef struct samples {
    double first, gap;
    int count, skipped;
} samples;

static samples samples_along(double min, double max, bool centred)
{
    const double rounding = 1e-9; /* so that a box has as many wherever it stands */
    double parts = 2 * (max - min) + 1;
    int gaps = floor_to_int(parts + rounding);
    double shift = centred ? (1 - gaps / parts) / 2 : 0;
    return (samples){min + shift, (max - min) / parts, .count = gaps + 1};
}

static inline double sample_at(samples s, int index)
{
    return s.first + (s.skipped + index) * s.gap;
}

static samples some_of(samples all, int skipped, int most_taken)
{
    return (samples){all.first, all.gap, least(all.count - skipped, most_taken), skipped};
}

/* Lines are numbered by layer, then z, then x. A time runs from 0 at the centre to 1 at the sample.
 */
typedef struct bundle {
    const terrain *terrain;
    vec3 centre;
    samples xs, ys, zs;
    uint64_t open, grazing; /* sets of lines: those not known to be blocked; those that may be */
    bool aimed;             /* the rest is set only once there is a block to try */
    bool skims_base;
    quad time_per_x, time_per_z, time_per_y[2];
} bundle;

static inline quad times_per_block(samples s, int first, double centre)
{
    const quad lanes = {0, 1, 2, 3};
    return reciprocals((float)(sample_at(s, first) - centre) + lanes * (float)s.gap);
}

static uint64_t all_lines(const bundle *b)
{
    uint64_t row = (1U << b->xs.count) - 1;
    uint64_t layer = 0;
    uint64_t all = 0;
    for (int z = 0; z < b->zs.count; z++)
        layer |= row << z * BUNDLE_XS;
    for (int y = 0; y < b->ys.count; y++)
        all |= layer << y * LAYER_LINES;
    return all;
}

/* Whether the lowest lines run level with the top of a crystal's base, to the crystal. They graze
 * the foot of every wall, but none could slip under one, since it would then meet the base. */
static bool skims_base(const bundle *b)
{
    cell at = cell_at(b->centre);
    return sample_at(b->ys, 0) == b->centre.y &&
           vec3_length_squared(vec3_sub(b->centre, (vec3){at.x + 0.5, at.y, at.z + 0.5})) == 0 &&
           terrain_in(b->terrain, at)->shape.count == 0 &&
           fills_its_cell(terrain_in(b->terrain, cell_beside(at, FACE_DOWN)));
}

INLINE void aim(bundle *b)
{
    b->time_per_x = times_per_block(b->xs, 0, b->centre.x);
    b->time_per_z = times_per_block(b->zs, 0, b->centre.z);
    b->time_per_y[0] = times_per_block(b->ys, 0, b->centre.y);
    b->time_per_y[1] = times_per_block(b->ys, QUAD_LANES, b->centre.y);
    b->skims_base = skims_base(b);
    b->aimed = true;
}

/* A line that stays level with a block's top or above it is clear of it, however close it comes.
 * That is the usual case, of feet on the ground and a crystal on its base. */
static inline bool dips_below(const bundle *b, int layer, double top)
{
    return lesser(b->centre.y, sample_at(b->ys, layer)) < top;
}

/* For four lines, the times between which each is inside a box. */
typedef struct stretches {
    quad enter, leave;
} stretches;

/* Between two planes, which are measured from the centre. */
static inline stretches between(double low, double high, float grown_by, quad time_per_block)
{
    quad time = (float)((low + high) / 2) * time_per_block;
    quad spread = ((float)((high - low) / 2) + grown_by) * quad_abs(time_per_block);
    return (stretches){time - spread, time + spread};
}

static inline stretches shared(stretches a, stretches b)
{
    return (stretches){greater_of_quads(a.enter, b.enter), lesser_of_quads(a.leave, b.leave)};
}

static inline stretches of_lane(stretches s, int lane)
{
    return (stretches){quad_of(s.enter[lane]), quad_of(s.leave[lane])};
}

/* A line's way along one axis does not depend on the others, so each is worked out once for all the
 * lines that share it. */
INLINE uint64_t lines_through(const bundle *b, box part, float grown_by)
{
    const stretches whole_line = {quad_of(0), quad_of(1)};
    stretches xs = shared(whole_line, between(part.min.x, part.max.x, grown_by, b->time_per_x));
    stretches zs = between(part.min.z, part.max.z, grown_by, b->time_per_z);
    const stretches ys[] = {between(part.min.y, part.max.y, grown_by, b->time_per_y[0]),
                            between(part.min.y, part.max.y, grown_by, b->time_per_y[1])};
    uint64_t lines = 0;
#pragma GCC unroll 3
    for (int z = 0; z < BUNDLE_ZS; z++) {
        stretches from_above = shared(xs, of_lane(zs, z));
#pragma GCC unroll 5
        for (int y = 0; y < BUNDLE_LAYERS; y++) {
            stretches inside = shared(from_above, of_lane(ys[y / QUAD_LANES], y % QUAD_LANES));
            lines |= (uint64_t)lanes_of(inside.enter <= inside.leave)
                     << (y * LAYER_LINES + z * BUNDLE_XS);
        }
    }
    return lines;
}

/* Tries one part of a block's shape. Returns whether every line is now blocked. */
INLINE bool try_part(bundle *b, box part, cell at)
{
    box solid = box_moved(part, cell_corner(at));
    if (!dips_below(b, 0, solid.max.y))
        return false;
    if (!b->aimed)
        aim(b);
    int layers = 1;
#pragma GCC unroll 4
    for (int y = 1; y < BUNDLE_LAYERS; y++)
        layers += dips_below(b, y, solid.max.y);
    box seen = {vec3_sub(solid.min, b->centre), vec3_sub(solid.max, b->centre)};
    if (b->skims_base && seen.min.y == 0)
        seen.min.y = -1;
    uint64_t near =
        lines_through(b, seen, margin_blocks) & ((UINT64_C(1) << layers * LAYER_LINES) - 1);
    b->grazing |= near;
    if (near & b->open && !juts_out(part))
        b->open &= ~lines_through(b, seen, -margin_blocks);
    return !b->open;
}

/* Along one axis, the lines fan out from the centre to lie between `low` and `high` of it. */
typedef struct fan {
    double centre, low, high;
    double time_per_low, time_per_high;
} fan;

static inline fan fan_to(samples s, double centre)
{
    double low = sample_at(s, 0) - centre;
    double high = sample_at(s, s.count - 1) - centre;
    return (fan){centre, low, high, low == 0 ? 0 : 1 / low, high == 0 ? 0 : 1 / high};
}

/* The first and last cell that the fan comes near between two times. */
static inline int first_cell(fan f, double from, double to)
{
    return floor_to_int(f.centre + lesser(f.low * from, f.low * to) - margin_blocks);
}

static inline int last_cell(fan f, double from, double to)
{
    return floor_to_int(f.centre + greater(f.high * from, f.high * to) + margin_blocks);
}

/* Narrows two times to those between which the fan is near one cell. */
static inline void narrow_to_cell(fan f, int at, double *from, double *to)
{
    double near = at - f.centre - margin_blocks;
    double far = at + 1 - f.centre + margin_blocks;
    *from = greater(*from,
                    greater(near * greater(f.time_per_high, 0), far * lesser(f.time_per_low, 0)));
    *to = lesser(*to, lesser(if_else(f.low > 0, far * f.time_per_low, 1),
                             if_else(f.high < 0, near * f.time_per_high, 1)));
}

INLINE bool try_column(bundle *b, int x, int z, int bottom, int top)
{
    const terrain *t = b->terrain;
    for (int y = top; y >= bottom - t->has_tall_blocks; y--) {
        block_shape shape = terrain_at(t, x, y, z)->shape;
        for (int i = 0; i < shape.count; i++)
            if (try_part(b, shape.boxes[i], (cell){x, y, z}))
                return true;
    }
    return false;
}

/* Tries each block that the lines come near, until all are blocked. */
INLINE void try_blocks(bundle *b)
{
    fan xs = fan_to(b->xs, b->centre.x);
    fan ys = fan_to(b->ys, b->centre.y);
    fan zs = fan_to(b->zs, b->centre.z);
    double lowest = lesser(b->centre.y, sample_at(b->ys, 0));
    for (int z = first_cell(zs, 0, 1), last_z = last_cell(zs, 0, 1); z <= last_z; z++) {
        double row_from = 0;
        double row_to = 1;
        narrow_to_cell(zs, z, &row_from, &row_to);
        int last_x = last_cell(xs, row_from, row_to);
        for (int x = first_cell(xs, row_from, row_to); x <= last_x; x++) {
            double height = terrain_column(b->terrain, x, z).top;
            if (height <= lowest)
                continue;
            double from = row_from;
            double to = row_to;
            narrow_to_cell(xs, x, &from, &to);
            int top = least(last_cell(ys, from, to), -floor_to_int(-height) - 1);
            if (try_column(b, x, z, first_cell(ys, from, to), top))
                return;
        }
    }
}

static void try_blocks_portably(bundle *b)
{
    try_blocks(b);
}

WITH_AVX2 static void try_blocks_with_avx2(bundle *b)
{
    try_blocks(b);
}

static vec3 start_of(const bundle *b, int line)
{
    return (vec3){sample_at(b->xs, line % BUNDLE_XS), sample_at(b->ys, line / LAYER_LINES),
                  sample_at(b->zs, line % LAYER_LINES / BUNDLE_XS)};
}

static int count_clear(blast_kernel kernel, bundle *b)
{
    b->open = all_lines(b);
    b->grazing = 0;
    b->aimed = false;
    if (kernel == KERNEL_AVX2)
        try_blocks_with_avx2(b);
    else
        try_blocks_portably(b);
    int clear = __builtin_popcountll(b->open & ~b->grazing);
    for (uint64_t unsettled = b->open & b->grazing; unsettled; unsettled &= unsettled - 1)
        clear += line_is_clear(b->terrain, start_of(b, __builtin_ctzll(unsettled)), b->centre);
    return clear;
}

float blast_exposure_by(blast_kernel kernel, const terrain *t, vec3 centre, box target)
{
    samples xs = samples_along(target.min.x, target.max.x, true);
    samples ys = samples_along(target.min.y, target.max.y, false);
    samples zs = samples_along(target.min.z, target.max.z, true);
    bundle b; /* not cleared: in the open, most of it is never used */
    b.terrain = t;
    b.centre = centre;
    int clear = 0;
    for (int y = 0; y < ys.count; y += BUNDLE_LAYERS) {
        for (int z = 0; z < zs.count; z += BUNDLE_ZS) {
            for (int x = 0; x < xs.count; x += BUNDLE_XS) {
                b.xs = some_of(xs, x, BUNDLE_XS);
                b.ys = some_of(ys, y, BUNDLE_LAYERS);
                b.zs = some_of(zs, z, BUNDLE_ZS);
                clear += count_clear(kernel, &b);
            }
        }
    }
    return (float)clear / (float)(xs.count * ys.count * zs.count);
}
