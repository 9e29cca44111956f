#include "support/blast_reference.h"

#include "realtime/collision.h"

/* Rays run from the middle of a grid of this side through each cell of its surface. */
enum { GRID_SIDE = 16, GRID_LAST = GRID_SIDE - 1 };

static const float step_blocks = 0.3F;
static const float cost_per_step = 0.22500001F;
static const float cost_of_any_block = 0.3F; /* added to its resistance */

static void add_cell(crater *out, cell at)
{
    out->rows[at.y - out->min.y][at.z - out->min.z] |= 1U << (at.x - out->min.x);
}

static void follow_ray(const terrain *t, const blast_rays *blast, vec3 toward, float strength,
                       crater *out)
{
    vec3 step = vec3_scale(toward, step_blocks / sqrt(vec3_length_squared(toward)));
    vec3 centre = vec3_add(cell_corner(blast->at), (vec3){0.5, blast->from_floor ? 0 : 0.5, 0.5});
    for (vec3 point = centre; strength > 0; point = vec3_add(point, step)) {
        cell at = cell_at(point);
        const block_kind *block = terrain_in(t, at);
        if (block->state != AIR) {
            strength -= (block->resistance + cost_of_any_block) * step_blocks;
            if (strength > 0)
                add_cell(out, at);
        } else if (blast->fiery && is_solid(terrain_in(t, cell_beside(at, FACE_DOWN)))) {
            add_cell(out, at);
        }
        strength -= cost_per_step;
    }
}

static double across_grid(int index)
{
    return (float)index / GRID_LAST * 2 - 1;
}

void reference_crater(const terrain *t, const blast_rays *blast, crater *out)
{
    const int half = CRATER_SIDE / 2;
    *out = (crater){.min = {blast->at.x - half, blast->at.y - half, blast->at.z - half}};
    int ray = 0;
    for (int x = 0; x < GRID_SIDE; x++)
        for (int y = 0; y < GRID_SIDE; y++)
            for (int z = 0; z < GRID_SIDE; z++)
                if (x % GRID_LAST == 0 || y % GRID_LAST == 0 || z % GRID_LAST == 0)
                    follow_ray(t, blast, (vec3){across_grid(x), across_grid(y), across_grid(z)},
                               blast_ray_strength(blast, ray++), out);
}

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

float reference_exposure(const terrain *t, vec3 centre, box target)
{
    samples xs = samples_along(target.min.x, target.max.x, true);
    samples ys = samples_along(target.min.y, target.max.y, false);
    samples zs = samples_along(target.min.z, target.max.z, true);
    int clear = 0;
    for (int x = 0; x < xs.count; x++) {
        for (int y = 0; y < ys.count; y++) {
            for (int z = 0; z < zs.count; z++) {
                vec3 point = {xs.first + x * xs.gap, ys.first + y * ys.gap, zs.first + z * zs.gap};
                clear += line_is_clear(t, point, centre);
            }
        }
    }
    return (float)clear / (float)(xs.count * ys.count * zs.count);
}
