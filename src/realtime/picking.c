#include "realtime/picking.h"

#include "realtime/entities.h"
#include "realtime/melee.h"

static const box whole_cell = {.max = {1, 1, 1}};
static const box flames = {.max = {1, 0.0625, 1}};

static block_shape shape_met(const terrain *t, const block_kind *block, pick_mode mode)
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
    /* A line down the very seam between blocks would enter neither, and pass through a floor. */
    from = vec3_add(from, (vec3){3e-9, 2e-9, 1e-9});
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

/* `u` and `v` run from 0 to 1 across the face. */
static vec3 point_on_face(box b, block_face face, double u, double v)
{
    double depth = face & 1;
    vec3 share = {depth, u, v};
    if (face <= FACE_SOUTH)
        share = face <= FACE_UP ? (vec3){u, depth, v} : (vec3){u, v, depth};
    vec3 size = vec3_sub(b.max, b.min);
    return vec3_add(b.min, (vec3){size.x * share.x, size.y * share.y, size.z * share.z});
}

/* What stopped the earlier looks at a face. Most looks are stopped by the same block or body as the
 * last, which a straight line can show far sooner than the game's own angles and ray. */
typedef struct hindsight {
    box block, body;
} hindsight;

/* Ten times as far as a look, snapped to the game's angles, strays from the line to its point. */
static const double stray_blocks = 0.01;

static box core_of(box solid)
{
    return box_grown(solid, (vec3){-stray_blocks, -stray_blocks, -stray_blocks});
}

/* Whether a look along a line to a face must run out of reach, or into what stopped another, while
 * it is still short of the face's plane. */
static bool is_sure_to_fail(const hindsight *seen, vec3 eye, vec3 line, block_face face)
{
    double inward = face <= FACE_UP ? line.y : face <= FACE_SOUTH ? line.z : line.x;
    double clearance = face & 1 ? -inward : inward;
    if (clearance <= stray_blocks)
        return false;
    double short_of_plane = 1 - stray_blocks / clearance;
    double reach = BLOCK_REACH_BLOCKS + stray_blocks;
    return vec3_length_squared(vec3_scale(line, short_of_plane)) > reach * reach ||
           (seen->body.min.x < seen->body.max.x &&
            ray_entry(eye, line, seen->body) < short_of_plane) ||
           (seen->block.min.x < seen->block.max.x &&
            ray_entry(eye, line, seen->block) < short_of_plane);
}

static bool can_click_face(const world *w, const fighter *f, const body *eyes, block_hit wanted,
                           bool past_bodies, hindsight *seen)
{
    block_hit hit = block_in_view(w->terrain, eyes, PICK_OUTLINE);
    if (!hit.found)
        return false;
    if (!cells_match(hit.at, wanted.at)) {
        if (fills_its_cell(terrain_in(w->terrain, hit.at)))
            seen->block = core_of(cell_box(hit.at));
        return false;
    }
    if (hit.face != wanted.face || past_bodies)
        return hit.face == wanted.face;
    contact met = first_on_look(w, f, eyes, hit.time * BLOCK_REACH_BLOCKS);
    if (is_contact(met))
        seen->body = core_of(met.target ? body_box(&met.target->body) : entity_box(met.crystal));
    return !is_contact(met);
}

bool find_aim_point(const world *w, const fighter *f, cell at, block_face face, bool past_bodies,
                    vec3 *point)
{
    static const double spots[] = {0.5, 0.1, 0.9};
    block_shape shape = shape_met(w->terrain, terrain_in(w->terrain, at), PICK_OUTLINE);
    body turned = f->body;
    vec3 eye = body_eye(&turned);
    hindsight seen = {0};
    for (int i = 0; i < shape.count * 9; i++) {
        box part = box_moved(shape.boxes[i / 9], cell_corner(at));
        *point = point_on_face(part, face, spots[i % 3], spots[i / 3 % 3]);
        if (shape.count == 1 && is_sure_to_fail(&seen, eye, vec3_sub(*point, eye), face))
            continue;
        look_at_point(&turned, *point);
        if (can_click_face(w, f, &turned, (block_hit){.at = at, .face = face}, past_bodies, &seen))
            return true;
    }
    return false;
}
