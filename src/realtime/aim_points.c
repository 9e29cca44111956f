/* Nine points of the face are tried in turn. A look at one is snapped to the game's angles, and to
 * work those out and follow the ray is slow. But it strays very little from the straight line to
 * the point, so that line settles all but the closest calls. */
#include "realtime/aim_points.h"

#include "realtime/crowd.h"
#include "realtime/entities.h"
#include "realtime/melee.h"
#include "realtime/quads.h"

/* Four times as far as a look within reach can stray. */
static const double stray_blocks = 0.004;

/* From an eye this far out from a face's plane, a look meets that within 0.1 of its point. */
static const double square_on_blocks = 0.2;

/* Times run from 0 at the eye to 1 at the point. */
typedef struct aiming {
    const world *w;
    const fighter *looker;
    cell at;
    block_face face;
    bool past_bodies;
    bool has_one_part;
    vec3 eye;
    double leeway; /* a look comes to the face's plane within this of time 1 */

    /* The last that came near a line. Most lines are stopped by the same as the one before. */
    box block, body;
} aiming;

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

static bool look_lands(const aiming *a, vec3 point)
{
    body turned = a->looker->body;
    look_at_point(&turned, point);
    block_hit hit = block_in_view(a->w->terrain, &turned, PICK_OUTLINE);
    return hit.found && cells_match(hit.at, a->at) && hit.face == a->face &&
           (a->past_bodies ||
            !is_contact(first_on_look(a->w, a->looker, &turned, hit.time * BLOCK_REACH_BLOCKS)));
}

/* ---- What the straight line shows ---- */

static box widened(box b, double blocks)
{
    return box_grown(b, (vec3){blocks, blocks, blocks});
}

static bool must_meet(const aiming *a, vec3 line, const box *core)
{
    return core->min.x < core->max.x && ray_entry(a->eye, line, *core) < 1 - a->leeway;
}

static bool is_sure_to_fail(const aiming *a, vec3 line)
{
    double reach = BLOCK_REACH_BLOCKS + stray_blocks;
    return vec3_length_squared(vec3_scale(line, 1 - a->leeway)) > reach * reach ||
           must_meet(a, line, &a->body) || must_meet(a, line, &a->block);
}

/* If so, `core` is set to the part that is well inside it. */
static bool may_meet(const aiming *a, vec3 line, box thing, box *core)
{
    if (ray_entry(a->eye, line, widened(thing, stray_blocks)) > 1 + a->leeway)
        return false;
    *core = widened(thing, -stray_blocks);
    return true;
}

static bool may_meet_a_body(aiming *a, vec3 line)
{
    nearby found;
    fighters_near(a->w, widened(box_along(a->eye, vec3_scale(line, 1 + a->leeway)), stray_blocks),
                  &found);
    for (const fighter *other; (other = next_nearby(&found));)
        if (other != a->looker && may_meet(a, line, body_box(&other->body), &a->body))
            return true;
    const surroundings *around = a->w->around;
    for (int i = 0; around->crystal_count > 0 && i < around->entity_count; i++)
        if (is_crystal(&around->entities[i]) &&
            may_meet(a, line, entity_box(&around->entities[i]), &a->body))
            return true;
    return false;
}

static bool may_meet_cell(aiming *a, vec3 line, cell at)
{
    const terrain *t = a->w->terrain;
    block_shape shape = shape_met(t, terrain_in(t, at), PICK_OUTLINE);
    for (int i = 0; i < shape.count && !cells_match(at, a->at); i++) {
        if (!may_meet(a, line, box_moved(shape.boxes[i], cell_corner(at)), &a->block))
            continue;
        if (juts_out(shape.boxes[i]))
            a->block = (box){0};
        return true;
    }
    return false;
}

static quad quad_from(vec3 v)
{
    return (quad){(float)v.x, (float)v.y, (float)v.z, 0};
}

/* It walks the line's cells as pick_block does, with a lane for each axis. Where two crossings come
 * too close together, a look could pass through a cell that the line does not. */
static bool may_meet_a_block(aiming *a, vec3 line)
{
    cell start = cell_at(a->eye);
    quad_ints at = {start.x, start.y, start.z};
    quad rate = reciprocals(quad_from(line));
    quad_ints step = (rate < 0) | 1;
    quad within = quad_from(vec3_sub(a->eye, cell_corner(start)));
    quad next = (quad_where(rate > 0, quad_of(1)) - within) * rate;
    quad doubt = quad_abs(rate) * (float)stray_blocks;
    for (;;) {
        cell here = {at[0], at[1], at[2]};
        if (may_meet_cell(a, line, here) || (a->w->terrain->has_tall_blocks &&
                                             may_meet_cell(a, line, cell_beside(here, FACE_DOWN))))
            return true;
        if (cells_match(here, a->at))
            return false;
        quad latest = least_lane(next + doubt);
        quad_ints crosses = next - doubt <= latest;
        unsigned axes = lanes_of(crosses);
        bool has_missed = latest[0] > 2; /* the face of a part that is not in its own cell */
        if (axes & (axes - 1) || has_missed)
            return true;
        at += step & crosses;
        next += quad_where(crosses, quad_abs(rate));
    }
}

/* As far as the face's plane. */
static bool has_clear_way(aiming *a, vec3 line)
{
    double reach = BLOCK_REACH_BLOCKS - stray_blocks;
    return (a->past_bodies || !may_meet_a_body(a, line)) && !may_meet_a_block(a, line) &&
           vec3_length_squared(vec3_scale(line, 1 + a->leeway)) < reach * reach;
}

/* How far the eye is out from the plane of a face, in which `point` lies. */
static double clearance_from(vec3 eye, vec3 point, block_face face)
{
    vec3 out = vec3_sub(eye, point);
    double along = face <= FACE_UP ? out.y : face <= FACE_SOUTH ? out.z : out.x;
    return face & 1 ? along : -along;
}

static bool try_face_of(aiming *a, box part, vec3 *point)
{
    static const double spots[] = {0.5, 0.1, 0.9};
    vec3 corner = point_on_face(part, a->face, 0, 0);
    vec3 diagonal = vec3_sub(point_on_face(part, a->face, 1, 1), corner);
    double clearance = clearance_from(a->eye, corner, a->face);
    bool is_unmissable = clearance > square_on_blocks && vec3_length_squared(diagonal) == 2;
    bool can_glance = a->has_one_part && clearance > stray_blocks;
    a->leeway = stray_blocks / greater(clearance, stray_blocks);
    for (int i = 0; i < 9; i++) {
        *point = point_on_face(part, a->face, spots[i % 3], spots[i / 3]);
        vec3 line = vec3_sub(*point, a->eye);
        if (can_glance) {
            if (is_sure_to_fail(a, line))
                continue;
            if (has_clear_way(a, line) && is_unmissable)
                return true;
            if (is_sure_to_fail(a, line)) /* by what it has just come across */
                continue;
        }
        if (look_lands(a, *point))
            return true;
    }
    return false;
}

bool find_aim_point(const world *w, const fighter *f, cell at, block_face face, bool past_bodies,
                    vec3 *point)
{
    block_shape shape = shape_met(w->terrain, terrain_in(w->terrain, at), PICK_OUTLINE);
    vec3 eye = off_the_seams(body_eye(&f->body));
    aiming a = {w, f, at, face, past_bodies, .has_one_part = shape.count == 1, .eye = eye};
    for (int i = 0; i < shape.count; i++)
        if (try_face_of(&a, box_moved(shape.boxes[i], cell_corner(at)), point))
            return true;
    return false;
}
