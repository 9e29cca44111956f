#include "realtime/picking.h"

#include "realtime/melee.h"

static const box whole_cell = {.max = {1, 1, 1}};
static const box flames = {.max = {1, 0.0625, 1}};

block_shape shape_met(const terrain *t, const block_kind *block, pick_mode mode)
{
    if (mode == PICK_SOLID || block->shape.count > 0)
        return block->shape;
    if (block->medium == MEDIUM_WEB || (mode == PICK_SOURCES && fluid_level(t, block) == 0))
        return (block_shape){&whole_cell, 1};
    return (block_shape){&flames, block->medium == MEDIUM_FIRE};
}

static double time_to_slab(double from, double line, double low, double high)
{
    return line == 0 ? -INFINITY : ((line > 0 ? low : high) - from) / line;
}

/* The face whose plane the line crosses last on its way in. */
static block_face face_entered(vec3 from, vec3 line, box solid)
{
    double x = time_to_slab(from.x, line.x, solid.min.x, solid.max.x);
    double y = time_to_slab(from.y, line.y, solid.min.y, solid.max.y);
    double z = time_to_slab(from.z, line.z, solid.min.z, solid.max.z);
    if (y >= x && y >= z)
        return line.y > 0 ? FACE_DOWN : FACE_UP;
    if (x >= z)
        return line.x > 0 ? FACE_WEST : FACE_EAST;
    return line.z > 0 ? FACE_NORTH : FACE_SOUTH;
}

static void meet_cell(const terrain *t, cell at, vec3 from, vec3 line, pick_mode mode,
                      block_hit *nearest)
{
    block_shape shape = shape_met(t, terrain_in(t, at), mode);
    for (int i = 0; i < shape.count; i++) {
        box solid = box_moved(shape.boxes[i], cell_corner(at));
        double time = ray_entry(from, line, solid);
        if (time < nearest->time)
            *nearest = (block_hit){true, at, face_entered(from, line, solid), time};
    }
}

block_hit pick_block(const terrain *t, vec3 from, vec3 line, pick_mode mode)
{
    if (lesser(from.y, from.y + line.y) > t->sky_y + 1)
        return (block_hit){.time = 1};
    from = off_the_seams(from);
    crossing x = crossing_from(from.x, line.x);
    crossing y = crossing_from(from.y, line.y);
    crossing z = crossing_from(from.z, line.z);
    block_hit nearest = {.time = 1};
    do {
        for (int below = 0; below <= (int)t->has_tall_blocks; below++)
            meet_cell(t, (cell){x.cell, y.cell - below, z.cell}, from, line, mode, &nearest);
    } while (cross_soonest(&x, &y, &z, nearest.time));
    return nearest;
}

block_hit block_in_view(const terrain *t, const body *b, pick_mode mode)
{
    vec3 line = vec3_scale(look_direction(b->yaw, b->pitch), BLOCK_REACH_BLOCKS);
    return pick_block(t, body_eye(b), line, mode);
}

block_hit block_under_crosshair(const world *w, const fighter *f)
{
    block_hit hit = block_in_view(w->terrain, &f->body, PICK_OUTLINE);
    bool is_screened =
        hit.found && is_contact(first_on_look(w, f, &f->body, hit.time * BLOCK_REACH_BLOCKS));
    return hit.found && !is_screened ? hit : (block_hit){0};
}

void look_at_point(body *b, vec3 point)
{
    vec3 line = vec3_sub(point, body_eye(b));
    look_angles wanted = angles_of(line);
    if (flat_dot(line, line) > 0)
        b->yaw = (float)wrap_degrees(wanted.yaw);
    b->pitch = (float)wanted.pitch;
}
