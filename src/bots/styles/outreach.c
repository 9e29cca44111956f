#include "bots/styles/outreach.h"

#include "bots/aim.h"
#include "realtime/body.h"
#include "realtime/collision.h"
#include "realtime/damage.h"

enum {
    RETURN_TICKS = 30, /* enough for someone to wade back from a hit */
    MOST_LOSSES = 6,
    MOST_BARREN_TICKS = 300,
    TRADING_TICKS = 60, /* after either, before it tries again */
};

/* One tick of a crouching walk with Speed II, and the slide after it. */
static const double step_blocks = 0.091;

static bool is_still(const sighting *foe)
{
    const double still_blocks_per_tick = 0.01;
    return flat_dot(foe->motion, foe->motion) < still_blocks_per_tick * still_blocks_per_tick;
}

/* Knockback is no move of their own. */
void watch_their_feet(edge_memory *e, const sighting *foe)
{
    /* Only the first tick of a jump rises so fast. */
    e->they_jump |= !foe->on_ground && foe->motion.y > JUMP_SPEED - GRAVITY / 2 &&
                    foe->ticks_since_hurt >= FLIGHT_TICKS;
    if (is_still(foe)) {
        e->planted_ticks = count_up(e->planted_ticks);
    } else if (foe->sprinting || foe->ticks_since_hurt >= WINDOW_TICKS) {
        e->planted_ticks = 0;
    }
}

/* ---- Which side of them ---- */

static bool has_room_at(const mind *m, const observation *o, vec3 feet)
{
    cell at = cell_at(feet);
    footing there = footing_at(o->terrain, at.x, at.z, m->navigator.ground_y, JUMP_RISE_BLOCKS);
    feet.y = m->navigator.ground_y + STEP_HEIGHT;
    box space = body_box_at(feet, POSTURE_SNEAKING);
    return there.kind == FOOTING_FIRM && box_is_free(o->terrain, &space);
}

/* At the edge of their reach, and a little further out. */
static bool has_room_to_face(const mind *m, const observation *o, double yaw)
{
    const double apart_blocks = REACH_BLOCKS + BODY_HALF_WIDTH;
    vec3 post = m->style.boxing.edge.post;
    vec3 way = yaw_direction((float)yaw);
    return has_room_at(m, o, vec3_sub(post, vec3_scale(way, apart_blocks))) &&
           has_room_at(m, o, vec3_sub(post, vec3_scale(way, apart_blocks + BODY_HALF_WIDTH)));
}

/* Degrees round them, one way, to the first good bearing that it can walk to; or INFINITY.
 *
 * A good bearing is a slant, unless they aim at its nearest point too. All that is left then is
 * that a crouch takes its head under their eye, which costs them 0.002 of reach. A drifting
 * crosshair keeps within that only square on to a face. */
static double turn_to_bearing(const mind *m, const observation *o, double yaw, int way)
{
    enum { STRIDES_TO_SLANT = 3, STRIDES_TO_NEXT_FACE = 12, MOST_STRIDES = 16 };
    const double stride_degrees = SLANT_DEGREES / STRIDES_TO_SLANT;
    int nearest = (int)floor(yaw / stride_degrees + 0.5);
    bool had_room = false;
    for (int i = 0; i <= MOST_STRIDES; i++) {
        int stride = nearest + way * i;
        bool has_room = has_room_to_face(m, o, stride * stride_degrees);
        bool is_good = m->style.boxing.edge.they_aim_near
                           ? stride % STRIDES_TO_NEXT_FACE == 0
                           : (stride + STRIDES_TO_SLANT) % (2 * STRIDES_TO_SLANT) == 0;
        if (has_room && is_good)
            return stride * stride_degrees - yaw;
        if (had_room && !has_room && i > 1)
            break;
        had_room = has_room;
    }
    return INFINITY;
}

/* Left is positive. Someone who presses against the side of a pit slides along it to stay square
 * on, so going on the same way round leads them into a corner. */
static double way_round(const mind *m, const observation *o)
{
    const double persistence_degrees = 15;
    const edge_memory *e = &m->style.boxing.edge;
    double yaw = yaw_of(vec3_sub(e->post, o->self->body.position));
    double left = turn_to_bearing(m, o, yaw, 1);
    double right = turn_to_bearing(m, o, yaw, -1);
    double bias = e->goes_right ? persistence_degrees : -persistence_degrees;
    return fabs(left) + bias < fabs(right) ? left : right;
}

/* ---- How near ---- */

/* How far outside their reach the bot reckons to be, with that line from its feet to theirs. */
static double room_along(const edge_memory *e, vec3 line)
{
    double x = fabs(line.x);
    double z = fabs(line.z);
    vec3 to_nearest = {greater(x - BODY_HALF_WIDTH, 0), 0, greater(z - BODY_HALF_WIDTH, 0)};
    if (e->they_aim_near)
        return flat_length(to_nearest) - REACH_BLOCKS;
    return flat_length(line) * (1 - BODY_HALF_WIDTH / greater(greater(x, z), 1e-9)) - REACH_BLOCKS;
}

static double room_it_dares(const mind *m)
{
    return m->traits[TRAIT_RANGE_ERROR_BLOCKS] - m->style.boxing.edge.inched_blocks;
}

/* It does not know where the edge is, so it finds it by feel. Each miss takes it nearer, until it
 * is hit. From then on it stays a hair outside that spot, and doubts it only as the misses mount
 * up. */
void feel_a_swing(edge_memory *e, bool missed)
{
    const double inch_blocks = 0.004;
    const double doubt_blocks = 1e-6;
    if (!e->is_feeling)
        return;
    e->misses = missed ? count_up(e->misses) : 0;
    if (missed)
        e->inched_blocks += e->was_stung ? e->misses * doubt_blocks : inch_blocks;
}

static void feel_a_sting(mind *m)
{
    const double hair_blocks = 0.001;
    const double corner_blocks = 0.03; /* half of what the slant gains */
    edge_memory *e = &m->style.boxing.edge;
    bool shows_their_aim = !e->they_aim_near && e->room_blocks > corner_blocks;
    e->misses = 0;
    e->they_aim_near |= shows_their_aim;
    e->was_stung = !shows_their_aim;
    if (e->was_stung)
        e->inched_blocks -= greater(e->room_blocks + hair_blocks - room_it_dares(m), 0);
}

static void give_up_for_now(edge_memory *e)
{
    e->losses = e->barren_ticks = 0;
    e->rest_left = TRADING_TICKS;
}

void feel_a_hit_landed(edge_memory *e)
{
    if (!e->is_trying)
        return;
    run_down(&e->losses);
    e->barren_ticks = 0;
}

void feel_a_hit_taken(mind *m)
{
    edge_memory *e = &m->style.boxing.edge;
    if (e->is_feeling)
        feel_a_sting(m);
    if (e->is_trying && ++e->losses == MOST_LOSSES)
        give_up_for_now(e);
}

/* ---- Getting there ---- */

void aim_inside_their_box(const mind *m, thought *t, double inset_blocks)
{
    const observation *o = &t->seen;
    box inner = box_grown(o->foe_box, (vec3){-inset_blocks, -0.05, -inset_blocks});
    look_at(m, t, box_nearest_point(inner, o->eye));
}

static vec3 sideways(const edge_memory *e, vec3 ahead)
{
    return e->goes_right ? (vec3){-ahead.z, 0, ahead.x} : (vec3){ahead.z, 0, -ahead.x};
}

/* Even a crouching step is longer than its margin, so the last ones are sidesteps with the head
 * turned a little. */
static void sidle(const mind *m, thought *t, vec3 line, double wanted_room)
{
    const double most_degrees = 12;
    const double degrees_per_block = 180 / PI / step_blocks;
    const edge_memory *e = &m->style.boxing.edge;
    vec3 step = vec3_scale(sideways(e, vec3_unit((vec3){line.x, 0, line.z})), step_blocks);
    double excess = room_along(e, vec3_sub(line, step)) - wanted_room;
    double degrees = clamp(excess * degrees_per_block, -most_degrees, most_degrees);
    look_along(m, t, yaw_of(line) + (e->goes_right ? -degrees : degrees),
               t->pitch - m->pitch_error); /* the pitch stays as it is */
    t->heading = sideways(e, ahead_of(t));
}

/* Someone who is still may yet have forward held, against a step. */
static bool may_press_on(const mind *m, const sighting *foe)
{
    return foe->sprinting || is_a_step_below(m, foe);
}

/* It stays a little further out until they have settled and it is on its bearing, and more so from
 * one who may press on. */
static void go_to_the_edge(mind *m, thought *t, double turn_degrees, bool is_settled)
{
    const double wary_blocks = may_press_on(m, t->seen.foe) ? 0.3 : 0.1;
    const double crouching_blocks = 0.42;
    const double crouching_degrees = 12;
    const double feeling_blocks = 0.025;
    const body *b = &t->seen.self->body;
    edge_memory *e = &m->style.boxing.edge;
    /* The crouch's margin is far finer than the slant's. */
    double slack_degrees = e->they_aim_near ? 2 : 3.5;
    double slack_blocks = e->they_aim_near ? 0.002 : 0.004;
    bool circles = fabs(turn_degrees) > slack_degrees;
    bool is_placed = is_settled && fabs(turn_degrees) < 2 * slack_degrees;
    if (circles)
        e->goes_right = turn_degrees < 0;

    vec3 line = vec3_sub(e->post, b->position);
    vec3 line_at_rest = vec3_sub(line, vec3_scale(b->velocity, SLIDE_TICKS));
    double wanted = room_it_dares(m) + (is_placed ? 0 : wary_blocks);
    double excess = room_along(e, line_at_rest) - wanted;
    bool is_there = excess >= 0 && excess <= slack_blocks;
    if (is_placed && !is_there && excess < step_blocks && excess > -step_blocks / 3) {
        sidle(m, t, line_at_rest, wanted + slack_blocks / 2);
    } else {
        /* In a nook, the back key would only cancel the sidestep that gets it out. */
        bool backs = excess < (is_placed ? 0 : -step_blocks) && !(circles && b->against_wall);
        bool sidesteps = circles && (!is_placed || excess > step_blocks);
        aim_by_their_corner(m, t);
        t->heading = vec3_add(vec3_scale(ahead_of(t), (excess > step_blocks) - backs),
                              vec3_scale(sideways(e, ahead_of(t)), sidesteps));
    }
    if (b->on_ground && fabs(excess) < crouching_blocks && fabs(turn_degrees) < crouching_degrees)
        t->keys |= KEY_SNEAK;
    e->is_feeling = is_placed && fabs(excess) < feeling_blocks;
    e->room_blocks = room_along(e, line);
}

/* Whoever stands lower has the longer reach, by 0.04 if the other crouches. The corner makes up for
 * that, but nothing does against one who aims at the corner too. */
static bool can_outreach(const mind *m, const thought *t)
{
    const double near_blocks = 7;
    const edge_memory *e = &m->style.boxing.edge;
    if (e->rest_left > 0)
        return false;
    if (is_a_step_below(m, t->seen.foe))
        return !e->they_aim_near && t->seen.gap_blocks < near_blocks;
    return are_planted(e) && t->engaged && t->course.kind == COURSE_DIRECT;
}

bool outreach(mind *m, thought *t)
{
    const double hopeful_blocks = 0.15;
    const double knocked_blocks = 3; /* any further, and the post is from an earlier spell */
    if (!can_outreach(m, t))
        return false;
    const observation *o = &t->seen;
    edge_memory *e = &m->style.boxing.edge;
    int window_left = m->style.boxing.window_left;
    bool is_settled = o->foe->on_ground && is_still(o->foe) && window_left < -o->delay_ticks;
    bool presses = may_press_on(m, o->foe);
    /* One who keeps forward held comes back from a hit to where they were stuck. */
    bool comes_back = e->was_settled && !is_settled && presses && window_left > -RETURN_TICKS &&
                      vec3_distance(e->post, o->foe->position) < knocked_blocks;
    if (!comes_back) {
        e->post =
            presses ? o->foe_position : o->foe->position; /* a slide ends short of the guess */
        e->was_settled = is_settled;
    }
    double turn_degrees = way_round(m, o);
    if (isinf(turn_degrees))
        return false;
    go_to_the_edge(m, t, turn_degrees, e->was_settled);
    if (++e->barren_ticks > MOST_BARREN_TICKS)
        give_up_for_now(e);
    e->is_trying = true;
    e->is_feeling &= is_settled;
    m->plan.reach_blocks = REACH_BLOCKS + hopeful_blocks + m->traits[TRAIT_RANGE_ERROR_BLOCKS];
    return true;
}
