#include "bots/siege.h"

#include "bots/aim.h"
#include "bots/chase.h"
#include "bots/ground.h"
#include "bots/handling.h"
#include "realtime/building.h"
#include "realtime/collision.h"
#include "realtime/damage.h"
#include "realtime/item_use.h"
#include "realtime/projectiles.h"

enum {
    PATIENCE_TICKS = 15,
    TREADING_TICKS = 20,
    AMBUSH_TICKS = 8,
    SHUFFLE_TICKS = 16,
    SHUFFLE_EVERY_TICKS = 40,
    STRANDED_TICKS = 30,
    MAROONED_TICKS = 50,
    PEARL_FLIGHT_TICKS = 60,
    PEARL_AIMING_TICKS = 30,
    PEARL_RETRY_TICKS = 20,
    CORNERS = 4,
};

static bool is_held_up(const mind *m, const thought *t)
{
    return t->course.kind == COURSE_NONE ||
           (t->course.kind == COURSE_DETOUR && m->siege.treading_ticks > TREADING_TICKS);
}

static bool is_stranded(const mind *m, const thought *t)
{
    return t->course.kind != COURSE_DIRECT && m->navigator.route.cut_off &&
           t->seen.foe->ground_y < m->navigator.ground_y - JUMP_RISE_BLOCKS;
}

/* Turns one way add up, and fade: slowly on a detour, since a lap of a building takes a while. A
 * swerve at a sprint counts either way, as when two keep running past each other. Going round a
 * shield is meant. */
static void watch_spin(siege *s, const thought *t)
{
    const double swerve_degrees = 10;
    const body *b = &t->seen.self->body;
    double kept_each_tick = t->course.kind == COURSE_DETOUR ? 0.997 : 0.97;
    double turn = wrap_degrees(b->yaw - s->last_yaw);
    if ((fabs(turn) > swerve_degrees) & (t->course.kind == COURSE_DIRECT) & b->sprinting)
        turn = copysign(turn, s->spun_degrees);
    s->spun_degrees = t->foe_is_guarding ? 0 : s->spun_degrees * kept_each_tick + turn;
    s->last_yaw = b->yaw;
}

void watch_progress(mind *m, const thought *t)
{
    const double stride_blocks = 1.2;
    siege *s = &m->siege;
    vec3 at = t->seen.self->body.position;
    run_down(&s->pearl_rest_left);
    run_down(&s->at_work_left);
    run_down(&s->shuffle_left);
    run_down(&s->ambush_left);
    watch_spin(s, t);
    s->stranded_ticks = is_stranded(m, t) ? count_up(s->stranded_ticks) : 0;
    if (t->course.kind == COURSE_DIRECT || vec3_distance(at, s->mark) > stride_blocks) {
        s->mark = at;
        s->treading_ticks = 0;
    }
    if (is_held_up(m, t))
        s->thwarted_ticks = count_up(s->thwarted_ticks);
    else if (t->course.kind == COURSE_DIRECT || m->navigator.route.arrives)
        s->thwarted_ticks = 0;
}

bool is_thwarted(const mind *m)
{
    return m->siege.thwarted_ticks > PATIENCE_TICKS;
}

/* Whether a way to the opponent is worth its harm. It gives a share of what health is left, and
 * once it has been cut off for long, or left far behind, all but half a heart. */
static bool can_afford(const mind *m, const thought *t, const blow *harm, double share)
{
    const double far_blocks = 14;
    const fighter *self = t->seen.self;
    double left = self->health + self->absorption;
    double cost = foresee_damage(t->world, self, harm);
    bool is_marooned = greater(m->siege.thwarted_ticks, m->siege.stranded_ticks) > MAROONED_TICKS ||
                       (is_left_behind(m) && t->seen.gap_blocks > far_blocks);
    return cost < share * left || (is_marooned && cost <= left - 1);
}

/* ---- Pearls ---- */

/* To land beside a runner would be to watch them go, so it lands in their way. */
static vec3 pearl_goal(const mind *m, const observation *o, int flight_ticks)
{
    const int lead_ticks = 24;
    return faces_a_runner(m) ? runner_position_in(m, o, flight_ticks + lead_ticks)
                             : foe_position_in(o, flight_ticks);
}

/* How far from the opponent a throw would put the bot; INFINITY if not on safe footing. */
static double pearl_miss(const mind *m, const thought *t, const body *from)
{
    const float lob_degrees = 12; /* or it would stop at a runner's back */
    const observation *o = &t->seen;
    if (faces_a_runner(m) && from->pitch > -lob_degrees)
        return INFINITY;
    const item_type *pearl = type_of(o->content, &o->self->slots[m->pack.slots[ROLE_PEARL]]);
    landing end =
        foresee_landing(t->world, projectile_from(o->self, from, ENTITY_PEARL, pearl->launch_speed),
                        PEARL_FLIGHT_TICKS);
    if (!end.lands)
        return INFINITY;
    cell under = cell_at(end.before);
    footing found = footing_at(o->terrain, under.x, under.z, end.before.y, HARMLESS_DROP_BLOCKS);
    vec3 goal = pearl_goal(m, o, end.ticks);
    /* A pearl that stops under a ledge, or at its side, leaves nobody on top of it. */
    if (!can_stand(found) || found.y > end.before.y ||
        fabs(found.y - o->foe->ground_y) > JUMP_RISE_BLOCKS)
        return INFINITY;
    return flat_length(vec3_sub(end.before, goal));
}

/* The flattest throw that will do, which is also the quickest. */
static bool find_pearl_pitch(const mind *m, const thought *t, float yaw, double most_miss,
                             float *pitch)
{
    body from = t->seen.self->body;
    from.yaw = yaw;
    from.last_move = (vec3){0};
    double least = most_miss;
    for (int degrees = 60; degrees >= -80; degrees -= 2) {
        from.pitch = (float)degrees;
        double miss = pearl_miss(m, t, &from);
        if (miss >= least && least < most_miss)
            break;
        if (miss < least) {
            least = miss;
            *pitch = from.pitch;
        }
    }
    return least < most_miss;
}

static bool can_afford_pearl(const mind *m, const thought *t)
{
    const blow arrival = {CAUSE_PEARL, .amount = t->seen.content->projectiles[ENTITY_PEARL].damage};
    return can_afford(m, t, &arrival, 0.5);
}

bool pearl_to_foe(mind *m, thought *t)
{
    const observation *o = &t->seen;
    siege *s = &m->siege;
    if (!carries(m, ROLE_PEARL) || s->pearl_rest_left > 0 || !can_afford_pearl(m, t))
        return false;
    double most_miss = (faces_a_runner(m) ? 4 : 2) + 0.1 * o->gap_blocks;
    float yaw =
        (float)yaw_of(vec3_sub(pearl_goal(m, o, (int)o->gap_blocks), o->self->body.position));
    bool has_throw =
        s->pearl_ticks % 5 != 0 || find_pearl_pitch(m, t, yaw, most_miss, &s->pearl_pitch);
    if (!has_throw || s->pearl_ticks++ > PEARL_AIMING_TICKS) {
        s->pearl_ticks = 0;
        s->pearl_rest_left = PEARL_RETRY_TICKS;
        return false;
    }
    look_along(m, t, yaw, s->pearl_pitch);
    int slot = m->pack.slots[ROLE_PEARL];
    body aimed = body_as_aimed(t);
    if (take_in_hand(m, t, slot) && pearl_miss(m, t, &aimed) < most_miss + 1 &&
        throw_from(m, t, slot)) {
        s->pearl_ticks = 0;
        s->pearl_rest_left = PEARL_FLIGHT_TICKS;
    }
    return true;
}

/* ---- Digging ---- */

static bool digs(mind *m, thought *t, cell block)
{
    return terrain_in(t->seen.terrain, block)->shape.count > 0 &&
           dig_out(m, t, block) != ATTEMPT_HOPELESS;
}

static cell raised(cell at, int by)
{
    return (cell){at.x, at.y + by, at.z};
}

static vec3 corner_of(vec3 feet, int corner)
{
    return vec3_add(feet, (vec3){corner & 1 ? BODY_HALF_WIDTH : -BODY_HALF_WIDTH, 0,
                                 corner & 2 ? BODY_HALF_WIDTH : -BODY_HALF_WIDTH});
}

static cell own_cell(const mind *m, const thought *t)
{
    vec3 feet = t->seen.self->body.position;
    return cell_at((vec3){feet.x, m->navigator.ground_y + 0.5, feet.z});
}

/* The cell over the block that bears it, which at an edge is not the one that it is in. */
static cell borne_cell(const mind *m, const thought *t)
{
    const body *b = &t->seen.self->body;
    cell at = own_cell(m, t);
    for (int corner = 0; b->on_ground && corner < CORNERS; corner++) {
        if (terrain_in(t->seen.terrain, raised(at, -1))->shape.count > 0)
            return at;
        at = cell_at(corner_of((vec3){b->position.x, b->position.y + 0.5, b->position.z}, corner));
    }
    return at;
}

/* From the cell's middle, so that the choice holds while the bot moves about in it. */
static cell next_toward_foe(const thought *t, cell from)
{
    vec3 line = vec3_sub(t->seen.foe_position, cell_centre(from));
    block_face along_x = line.x > 0 ? FACE_EAST : FACE_WEST;
    block_face along_z = line.z > 0 ? FACE_SOUTH : FACE_NORTH;
    return cell_beside(from, fabs(line.x) > fabs(line.z) ? along_x : along_z);
}

static cell cell_toward_foe(const mind *m, const thought *t)
{
    return next_toward_foe(t, own_cell(m, t));
}

/* Whatever they stand on, which may be beside their centre. */
static bool undermine(mind *m, thought *t)
{
    const sighting *foe = t->seen.foe;
    vec3 under = {foe->position.x, foe->ground_y - 0.1, foe->position.z};
    for (int corner = 0; corner < CORNERS; corner++)
        if (digs(m, t, cell_at(corner_of(under, corner))))
            return true;
    return false;
}

static bool cut_a_step(mind *m, thought *t)
{
    cell ahead = cell_toward_foe(m, t);
    return is_solid(terrain_in(t->seen.terrain, ahead)) &&
           (digs(m, t, raised(own_cell(m, t), 2)) || digs(m, t, raised(ahead, 2)) ||
            digs(m, t, raised(ahead, 1)));
}

static int building_slot(const mind *m)
{
    return m->pack.slots[carries(m, ROLE_BLOCK) ? ROLE_BLOCK : ROLE_OBSIDIAN];
}

/* A crater's overhang, which is in the way of a tower. */
static bool open_the_roof(mind *m, thought *t)
{
    return building_slot(m) != NO_SLOT &&
           (digs(m, t, raised(own_cell(m, t), 2)) || digs(m, t, raised(own_cell(m, t), 3)));
}

static bool tunnel(mind *m, thought *t)
{
    cell ahead = cell_toward_foe(m, t);
    return digs(m, t, raised(ahead, 1)) || digs(m, t, ahead);
}

static bool dig_toward_foe(mind *m, thought *t)
{
    const observation *o = &t->seen;
    vec3 eye = o->eye;
    vec3 line = vec3_sub(eye_at(o->foe->position, o->foe->posture), eye);
    block_hit hit = pick_block(o->terrain, eye, line, PICK_SOLID);
    return hit.found && digs(m, t, hit.at);
}

/* ---- Going up, across and down ---- */

static bool build_tower(mind *m, thought *t)
{
    const body *b = &t->seen.self->body;
    int slot = building_slot(m);
    cell at = borne_cell(m, t);
    if (slot == NO_SLOT || !has_room_to_rise(t->seen.terrain, at.x, at.z, at.y, JUMP_RISE_BLOCKS))
        return false;
    /* The block that it has just laid. */
    if (!b->on_ground && is_solid(terrain_in(t->seen.terrain, at))) {
        look_along(m, t, b->yaw, STRAIGHT_DOWN);
        t->hands_taken = true;
        return true;
    }
    if (place_in(m, t, slot, at) == ATTEMPT_HOPELESS)
        return false;
    /* A shoulder that overhangs the next column could meet a block there. */
    vec3 off_centre = vec3_sub(cell_centre(at), b->position);
    if (b->on_ground && greater(fabs(off_centre.x), fabs(off_centre.z)) > 0.5 - BODY_HALF_WIDTH)
        t->heading = off_centre;
    else if (t->slot == slot && t->pitch > 60)
        t->keys |= KEY_JUMP;
    return true;
}

/* It sneaks out over the edge until it can see the side of the block that bears it. */
static bool build_bridge(mind *m, thought *t)
{
    const observation *o = &t->seen;
    cell from = borne_cell(m, t);
    cell ahead = next_toward_foe(t, from);
    cell plank = raised(ahead, -1);
    if (building_slot(m) == NO_SLOT || !o->self->body.on_ground ||
        !is_solid(terrain_in(o->terrain, raised(from, -1))) ||
        !is_replaceable(terrain_in(o->terrain, plank)) ||
        footing_at(o->terrain, ahead.x, ahead.z, from.y, JUMP_RISE_BLOCKS).kind != FOOTING_DROP)
        return false;
    if (place_in(m, t, building_slot(m), plank) == ATTEMPT_HOPELESS) {
        look_at(m, t, cell_centre(raised(from, -1)));
        take_in_hand(m, t, building_slot(m));
        t->heading = vec3_sub(cell_centre(ahead), o->self->body.position);
    }
    t->stance = STANCE_LEAP;
    t->keys |= KEY_SNEAK;
    return true;
}

/* A fall that hurts. */
static bool leap_into(const mind *m, thought *t, cell ahead)
{
    const observation *o = &t->seen;
    const double deepest_blocks = 24;
    double from_y = m->navigator.ground_y;
    footing below = footing_at(o->terrain, ahead.x, ahead.z, from_y, deepest_blocks);
    const blow fall = {CAUSE_FALL, .amount = (float)floor(from_y - below.y - HARMLESS_DROP_BLOCKS)};
    if (!can_stand(below) || below.y >= from_y - JUMP_RISE_BLOCKS ||
        !can_afford(m, t, &fall, 1.0 / 3))
        return false;
    t->stance = STANCE_LEAP;
    t->heading = vec3_sub(cell_centre(ahead), o->self->body.position);
    return true;
}

static bool leap_down(const mind *m, thought *t)
{
    bool leaps = leap_into(m, t, own_cell(m, t)) || leap_into(m, t, cell_toward_foe(m, t));
    for (block_face face = FACE_NORTH; !leaps && face < FACE_COUNT; face++)
        leaps = t->seen.apart_blocks < REACH_BLOCKS &&
                leap_into(m, t, cell_beside(own_cell(m, t), face));
    return leaps;
}

/* ---- Choosing ---- */

static bool may_dig(const mind *m)
{
    return m->model.style != STYLE_CRYSTAL || m->settings.crystal.break_blocks;
}

/* What cannot be seen or reached from here may be from a step away. */
static bool shuffle(mind *m, thought *t)
{
    const double near_blocks = 12;
    siege *s = &m->siege;
    if (s->thwarted_ticks % SHUFFLE_EVERY_TICKS == 0 && t->seen.gap_blocks < near_blocks) {
        s->shuffle_left = SHUFFLE_TICKS;
        s->shuffle = yaw_direction((float)random_between(&m->random, -180, 180));
    }
    if (s->shuffle_left == 0)
        return false;
    t->stance = STANCE_WALK;
    t->heading = s->shuffle;
    return true;
}

static bool force_a_way(mind *m, thought *t)
{
    double rise = t->seen.foe->ground_y - m->navigator.ground_y;
    bool can_dig = may_dig(m);
    if (rise > JUMP_RISE_BLOCKS)
        return build_tower(m, t) ||
               (can_dig && (undermine(m, t) || cut_a_step(m, t) || open_the_roof(m, t)));
    if (rise < -JUMP_RISE_BLOCKS)
        return leap_down(m, t) ||
               (can_dig &&
                (dig_toward_foe(m, t) || tunnel(m, t) ||
                 (t->seen.apart_blocks < REACH_BLOCKS && digs(m, t, raised(own_cell(m, t), -1)))));
    return (can_dig && (tunnel(m, t) || dig_toward_foe(m, t))) ||
           (is_solid(terrain_in(t->seen.terrain, cell_toward_foe(m, t))) && build_tower(m, t));
}

/* Two who chase each other at one speed, round a post or round nothing, never meet unless one of
 * them stops. */
bool lie_in_wait(mind *m, thought *t)
{
    const double circling_degrees = 250;
    const double chance_each_tick = 0.2;
    siege *s = &m->siege;
    if (fabs(s->spun_degrees) > circling_degrees && random_chance(&m->random, chance_each_tick)) {
        s->spun_degrees = 0;
        s->ambush_left = AMBUSH_TICKS + t->seen.delay_ticks;
    }
    if (s->ambush_left == 0)
        return false;
    t->stance = STANCE_WALK;
    t->heading = (vec3){0};
    return true;
}

bool lay_siege(mind *m, thought *t)
{
    siege *s = &m->siege;
    /* On top of a wall there is always somewhere nearer to walk to, if they keep moving. */
    if (s->stranded_ticks > STRANDED_TICKS && leap_down(m, t))
        return true;
    if (!is_thwarted(m) || (!is_held_up(m, t) && s->at_work_left == 0))
        return false;
    /* A hit is worth more than any of this, but a siege cannot wait for one that never comes. */
    bool may_hit =
        t->engaged && t->seen.gap_blocks < REACH_BLOCKS && s->thwarted_ticks < SHUFFLE_EVERY_TICKS;
    if (may_hit || !(force_a_way(m, t) || build_bridge(m, t) || shuffle(m, t)))
        return false;
    s->at_work_left = 2;
    return true;
}

static bool find_web_on(const observation *o, cell *web)
{
    box space = body_box(&o->self->body);
    cell min = cell_at(space.min);
    cell max = cell_at(space.max);
    for (web->y = max.y; web->y >= min.y; web->y--)
        for (web->z = min.z; web->z <= max.z; web->z++)
            for (web->x = min.x; web->x <= max.x; web->x++)
                if (terrain_in(o->terrain, *web)->medium == MEDIUM_WEB)
                    return true;
    return false;
}

/* From among webs no face of one may be in view, so it cuts whichever is first on the line to the
 * middle of one that holds it. */
bool cut_free(mind *m, thought *t)
{
    const observation *o = &t->seen;
    bool can_hit = t->engaged && o->gap_blocks < lesser(m->plan.reach_blocks, REACH_BLOCKS) - 0.1;
    cell web;
    if (!body_is_in(&o->self->body, MEDIUM_WEB) || !carries(m, ROLE_SWORD) ||
        (can_hit && !o->self->dig.active) || !find_web_on(o, &web))
        return false;
    vec3 eye = o->eye;
    block_hit first = pick_block(o->terrain, eye, vec3_sub(cell_centre(web), eye), PICK_OUTLINE);
    return first.found && terrain_in(o->terrain, first.at)->medium == MEDIUM_WEB &&
           dig_toward(m, t, first.at, cell_centre(web)) != ATTEMPT_HOPELESS;
}
