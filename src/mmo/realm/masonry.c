#include "mmo/realm/masonry.h"

#include "mmo/realm/noise.h"

block_state mason_choose(const mason *m, block_mix mix, cell at)
{
    return mix.items[mix.count > 1 ? bits_at(m->land->seed, at.x, at.y, at.z) % mix.count : 0];
}

/* Whether a cell is in the shape that fills `bounds`, once that is `inset` blocks thinner. */
static bool is_in_shape(part_shape shape, const block_fill *bounds, cell at, int inset)
{
    cell min = bounds->min;
    cell max = bounds->max;
    double up = (double)(at.y - min.y) / (max.y - min.y + 1);
    double taper = shape >= SHAPE_CONE ? 1 - up : 1;
    double half_x = (max.x - min.x + 1) / 2.0 * taper - inset;
    double half_z = (max.z - min.z + 1) / 2.0 * taper - inset;
    double half_y = (max.y - min.y + 1) / 2.0 - inset;
    if (half_x <= 0 || half_z <= 0 || (shape == SHAPE_BALL && half_y <= 0))
        return false;
    vec3 off = {(at.x - (min.x + max.x) / 2.0) / half_x,
                shape == SHAPE_BALL ? (at.y - (min.y + max.y) / 2.0) / half_y : 0,
                (at.z - (min.z + max.z) / 2.0) / half_z};
    if (shape == SHAPE_BOX || shape == SHAPE_PYRAMID)
        return fabs(off.x) <= 1 && fabs(off.z) <= 1;
    return vec3_length_squared(off) <= 1;
}

static void fill_part(mason *m, const structure_part *part, const block_fill *bounds, bool gently)
{
    for (int y = bounds->min.y; y <= bounds->max.y; y++) {
        for (int z = bounds->min.z; z <= bounds->max.z; z++) {
            for (int x = bounds->min.x; x <= bounds->max.x; x++) {
                cell at = {x, y, z};
                random_stream dice = {bits_at(~m->land->seed, x, y, z) +
                                      (uint64_t)m->cells_tried++};
                if (is_in_shape(part->shape, bounds, at, 0) &&
                    !(part->wall > 0 && is_in_shape(part->shape, bounds, at, part->wall)) &&
                    random_chance(&dice, part->chance) &&
                    (!gently || terrain_in(m->draft.made, at)->state == AIR))
                    terrain_draft_set(&m->draft, at, mason_choose(m, part->blocks, at));
            }
        }
    }
}

/* A copy is moved round the middle, but not turned. What is off the ground rises by `lift`. */
static block_fill bounds_of(const structure_part *part, cell origin, int copy, int lift)
{
    vec3 to = isnan(part->to.x) ? part->at : part->to;
    vec3 middle = vec3_scale(vec3_add(part->at, to), 0.5);
    sine_cosine turn = game_sine_cosine(360.0F * (float)copy / (float)part->around);
    vec3 shift = {origin.x + floor(middle.x * turn.cosine - middle.z * turn.sine - middle.x + 0.5),
                  origin.y,
                  origin.z + floor(middle.x * turn.sine + middle.z * turn.cosine - middle.z + 0.5)};
    cell first = cell_at(vec3_add(part->at, shift));
    cell second = cell_at(vec3_add(to, shift));
    first.y += first.y > origin.y ? lift : 0;
    second.y += second.y > origin.y ? lift : 0;
    block_fill bounds = {.min = first, .max = first};
    fill_enclose(&bounds, second, second);
    return bounds;
}

bool mason_build(mason *m, const structure *what, cell origin, bool gently)
{
    int lift = (int)(bits_at(m->land->seed, origin.x, origin.y, origin.z) % (what->stretch + 1U));
    for (size_t i = 0; i < what->parts.count; i++) {
        const structure_part *part = &what->parts.items[i];
        for (int copy = 0; copy < part->around; copy++) {
            block_fill bounds = bounds_of(part, origin, copy, lift);
            fill_part(m, part, &bounds, gently);
            if (m->cells_tried > MAX_STRUCTURE_CELLS)
                return false;
        }
    }
    return true;
}
