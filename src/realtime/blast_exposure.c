/* The blocks between a box and the centre are found once, and each is tried against all the lines
 * of sight together, in floats. That settles a line only if it passes well inside a block, or well
 * clear of all. The few that graze are left to line_is_clear, so no rounding here can change the
 * result. */
#include "core/integers.h"
#include "realtime/blast_kernels.h"
#include "realtime/collision.h"

/* Enough for a standing player. A larger box takes several bundles. */
enum { BUNDLE_LINES = 48 };

/* Far more than a float's error within a blast's range, or line_is_clear's own tolerance. */
static const float margin_blocks = 1.0F / 4096;

/* The sample points along one axis of a box. */
typedef struct samples {
    double first, gap;
    int count;
} samples;

static samples samples_along(double min, double max, bool centred)
{
    const double rounding = 1e-9; /* so that a box has as many wherever it stands */
    double parts = 2 * (max - min) + 1;
    int gaps = floor_to_int(parts + rounding);
    double shift = centred ? (1 - gaps / parts) / 2 : 0;
    return (samples){min + shift, (max - min) / parts, gaps + 1};
}

static inline double sample_at(samples s, int index)
{
    return s.first + index * s.gap;
}

/* Lines are numbered by y, then z, then x. A time runs from 0 at the centre to 1 at the sample. */
typedef struct bundle {
    const terrain *terrain;
    vec3 centre;
    samples xs, ys, zs;
    int first, count;
    bool aimed; /* the rest is set only once there is a block to try */
    float time_per_block[3][BUNDLE_LINES];
    int32_t blocked[BUNDLE_LINES], grazing[BUNDLE_LINES]; /* as masks */
} bundle;

static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

/* A length of zero is taken as one that is well within the margin. */
static inline float reciprocal(float length)
{
    return 1 / copysignf(max_float(fabsf(length), 1e-6F), length);
}

static inline float time_per_block(samples s, int index, double centre)
{
    return reciprocal((float)(sample_at(s, index) - centre));
}

INLINE void aim(bundle *b)
{
    enum { ROW = 3, LAYER = ROW * ROW, LAYERS = BUNDLE_LINES / LAYER };
    float(*times)[BUNDLE_LINES] = b->time_per_block;
    const samples xs = b->xs;
    const samples ys = b->ys;
    const samples zs = b->zs;
    const vec3 centre = b->centre;
    if (xs.count == ROW && zs.count == ROW && ys.count <= LAYERS) {
        /* A player in any pose. With its counts known, this is a dozen divisions and some stores.
         */
#pragma GCC unroll 48
        for (int line = 0; line < BUNDLE_LINES; line++) {
            times[0][line] = time_per_block(xs, line % ROW, centre.x);
            times[1][line] = time_per_block(ys, line / LAYER, centre.y);
            times[2][line] = time_per_block(zs, line / ROW % ROW, centre.z);
        }
    } else {
        for (int line = 0; line < BUNDLE_LINES; line++) {
            int row = (b->first + line) / xs.count;
            times[0][line] = time_per_block(xs, (b->first + line) % xs.count, centre.x);
            times[1][line] = time_per_block(ys, row / zs.count, centre.y);
            times[2][line] = time_per_block(zs, row % zs.count, centre.z);
        }
    }
    for (int line = 0; line < BUNDLE_LINES; line++) {
        b->blocked[line] = -(line >= b->count);
        b->grazing[line] = 0;
    }
    b->aimed = true;
}

/* A line that stays level with a block's top or above it is clear of it, however close it comes.
 * That is the usual case, of feet on the ground and a crystal on its base. Returns how many of the
 * bundle's first lines dip below `top`. */
static inline int lines_below(const bundle *b, double top)
{
    if (b->centre.y < top)
        return b->count;
    int rows = 0;
    while (rows < b->ys.count && sample_at(b->ys, rows) < top)
        rows++;
    return rows * b->xs.count * b->zs.count - b->first;
}

/* The times between which a line is inside a box. */
typedef struct stretch {
    float enter, leave;
} stretch;

static inline stretch narrowed(stretch s, float middle, float half, float time_per_block)
{
    float time = middle * time_per_block;
    float spread = half * fabsf(time_per_block);
    return (stretch){max_float(s.enter, time - spread), min_float(s.leave, time + spread)};
}

/* line_is_clear sees a part that juts out sideways or down, like a piston's arm, only at times. */
static inline bool juts_out(box part)
{
    return part.min.x < 0 || part.min.y < 0 || part.min.z < 0 || part.max.x > 1 || part.max.z > 1;
}

/* Tries one part of a block's shape. Returns whether every line is now blocked. The loop has no
 * branches, so that the compiler makes vector code of it. */
INLINE bool try_part(bundle *b, box part, cell at)
{
    int lines = lines_below(b, at.y + part.max.y);
    if (lines <= 0)
        return false;
    if (!b->aimed)
        aim(b);
    vec3 size = vec3_scale(vec3_sub(part.max, part.min), 0.5);
    vec3 offset = vec3_add(vec3_sub(cell_corner(at), b->centre), vec3_add(part.min, size));
    const float middle[3] = {(float)offset.x, (float)offset.y, (float)offset.z};
    const float half[3] = {(float)size.x, (float)size.y, (float)size.z};
    int32_t trusted = juts_out(part) ? 0 : -1;
    int32_t all_blocked = -1;
    for (int line = 0; line < BUNDLE_LINES; line++) {
        stretch inner = {0, 1};
        stretch outer = {0, 1};
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            float rate = b->time_per_block[axis][line];
            inner = narrowed(inner, middle[axis], half[axis] - margin_blocks, rate);
            outer = narrowed(outer, middle[axis], half[axis] + margin_blocks, rate);
        }
        b->blocked[line] |= -(inner.enter < inner.leave) & trusted;
        b->grazing[line] |= -(outer.enter <= outer.leave) & -(line < lines);
        all_blocked &= b->blocked[line];
    }
    return all_blocked;
}

/* Along one axis, the lines fan out from the centre to lie between `low` and `high` of it. */
typedef struct fan {
    double centre, low, high;
} fan;

static inline fan fan_to(samples s, double centre)
{
    return (fan){centre, s.first - centre, sample_at(s, s.count - 1) - centre};
}

/* The first and last cell that the fan comes near between two times. */
static inline int first_cell(fan f, double from, double to)
{
    return floor_to_int(f.centre + f.low * (f.low < 0 ? to : from) - margin_blocks);
}

static inline int last_cell(fan f, double from, double to)
{
    return floor_to_int(f.centre + f.high * (f.high > 0 ? to : from) + margin_blocks);
}

/* Narrows two times to those between which the fan is near one cell. */
static inline void narrow_to_cell(fan f, int at, double *from, double *to)
{
    double near = at - f.centre - margin_blocks;
    double far = at + 1 - f.centre + margin_blocks;
    if (near > 0 && f.high > 0)
        *from = greater(*from, near / f.high);
    if (far < 0 && f.low < 0)
        *from = greater(*from, far / f.low);
    if (f.low > 0)
        *to = lesser(*to, far / f.low);
    if (f.high < 0)
        *to = lesser(*to, near / f.high);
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
    double lowest = lesser(b->centre.y, b->ys.first);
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
    int number = b->first + line;
    return (vec3){sample_at(b->xs, number % b->xs.count),
                  sample_at(b->ys, number / b->xs.count / b->zs.count),
                  sample_at(b->zs, number / b->xs.count % b->zs.count)};
}

static int count_clear(const bundle *b)
{
    if (!b->aimed)
        return b->count;
    int clear = 0;
    int32_t any_unsettled = 0;
    for (int line = 0; line < BUNDLE_LINES; line++) {
        clear += !(b->blocked[line] | b->grazing[line]);
        any_unsettled |= b->grazing[line] & ~b->blocked[line];
    }
    for (int line = 0; any_unsettled && line < b->count; line++)
        if (b->grazing[line] & ~b->blocked[line])
            clear += line_is_clear(b->terrain, start_of(b, line), b->centre);
    return clear;
}

float blast_exposure_by(blast_kernel kernel, const terrain *t, vec3 centre, box target)
{
    bundle b; /* not cleared: in the open, most of it is never used */
    b.terrain = t;
    b.centre = centre;
    b.xs = samples_along(target.min.x, target.max.x, true);
    b.ys = samples_along(target.min.y, target.max.y, false);
    b.zs = samples_along(target.min.z, target.max.z, true);
    int lines = b.xs.count * b.ys.count * b.zs.count;
    int clear = 0;
    for (b.first = 0; b.first < lines; b.first += BUNDLE_LINES) {
        b.count = lines - b.first < BUNDLE_LINES ? lines - b.first : BUNDLE_LINES;
        b.aimed = false;
        if (kernel == KERNEL_AVX2)
            try_blocks_with_avx2(&b);
        else
            try_blocks_portably(&b);
        clear += count_clear(&b);
    }
    return (float)clear / (float)lines;
}
