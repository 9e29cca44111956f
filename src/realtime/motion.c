#include "realtime/motion.h"

#include "realtime/body.h"
#include "realtime/collision.h"

enum { JUMP_REPEAT_TICKS = 10 };

/* With free hands, and while using an item. */
static const float input_lengths[] = {(float)INPUT_LENGTH, (float)INPUT_LENGTH * 0.2F};
static const float sneak_factor = 0.3F;
static const double air_accelerations[] = {
    (float)AIR_ACCELERATION, (float)(AIR_ACCELERATION) * (float)(SPRINT_FACTOR), /* in a sprint */
};
static const float liquid_acceleration = 0.02F;
static const double swim_lift = 0.04F;
static const double climb_speed = 0.2;
static const double leave_liquid_speed = 0.3F;
static const vec3 web_factor = {0.25, 0.05F, 0.25};

/* What holds a body back, as its move begins. */
typedef struct hindrances {
    bool swims, creeps, sneaks, is_webbed, is_on_ladder;
} hindrances;

static hindrances hindrances_of(const body *b)
{
    return (hindrances){
        .swims = body_is_in(b, MEDIUM_WATER) || body_is_in(b, MEDIUM_LAVA),
        .creeps = b->sneaking || (b->prone && !body_is_in(b, MEDIUM_WATER)),
        .sneaks = b->sneaking,
        .is_webbed = body_is_in(b, MEDIUM_WEB),
        .is_on_ladder = body_is_in(b, MEDIUM_LADDER),
    };
}

/* ---- From keys to velocity ---- */

/* A sprint outlasts its key. One that a hit has ended starts again only after forward or sprint
 * has been let go, which is what a W-tap is for. */
static void update_sprint(fighter *f, hindrances held)
{
    body *b = &f->body;
    bool forward = (f->keys & (KEY_FORWARD | KEY_BACK)) == KEY_FORWARD;
    bool asked = forward & ((f->keys & KEY_SPRINT) != 0);
    b->sprint_spent &= asked;
    bool fed = f->hunger.food >= FOOD_TO_SPRINT || f->hunger.lowest_food >= FOOD_TO_SPRINT;
    bool able = !held.creeps && fed && !f->effects[EFFECT_BLINDNESS].level;
    bool goes_on = forward & b->sprinting & !b->against_wall;
    b->sprinting = able & !f->use.hand & !b->sprint_spent & (asked | goes_on);
}

static void jump_or_swim(fighter *f, hindrances held)
{
    body *b = &f->body;
    if (!(f->keys & KEY_JUMP)) {
        b->jump_delay_ticks = 0;
        return;
    }
    if (b->jump_delay_ticks > 0)
        b->jump_delay_ticks--;
    if (held.swims) {
        b->velocity.y += swim_lift;
    } else if (b->on_ground && b->jump_delay_ticks == 0) {
        add_jump(b, &b->velocity);
        b->jump_delay_ticks = JUMP_REPEAT_TICKS;
    }
}

static float acceleration_on_ground(const world *w, const fighter *f)
{
    float speed = movement_speed_of(w->content, f);
    if (!may_be_on_special_floor(w->terrain, &f->body))
        return speed;
    /* Slippery ground gives less grip. The ratio is exactly 1 on ordinary ground. */
    const float usual = ORDINARY_SLIPPERINESS;
    float slip = floor_under(w->terrain, &f->body)->slipperiness;
    return speed * (usual * usual * usual / (slip * slip * slip));
}

static double acceleration_on_foot(const world *w, const fighter *f)
{
    const body *b = &f->body;
    return if_else(b->on_ground, acceleration_on_ground(w, f), air_accelerations[b->sprinting]);
}

static void accelerate(const world *w, fighter *f, hindrances held)
{
    /* Two keys add up, to a length of at most 1. */
    static const double most_along_each[] = {0, 1, 0.7071067811865476};
    body *b = &f->body;
    const movement_input *input = input_of(f->keys);
    if (input->axes == 0)
        return;
    float length = input_lengths[f->use.hand != NO_HAND];
    length *= held.creeps ? sneak_factor : 1;
    double each = lesser(length, most_along_each[input->axes]) *
                  (held.swims ? liquid_acceleration : acceleration_on_foot(w, f));
    vec3 ahead = body_ahead(b);
    b->velocity.x += each * (input->forward * ahead.x + input->left * ahead.z);
    b->velocity.z += each * (input->forward * ahead.z - input->left * ahead.x);
}

static void grip_ladder(body *b)
{
    b->velocity.x = clamp(b->velocity.x, -LADDER_SPEED, LADDER_SPEED);
    b->velocity.z = clamp(b->velocity.z, -LADDER_SPEED, LADDER_SPEED);
    b->velocity.y = greater(b->velocity.y, b->sneaking ? 0 : -LADDER_SPEED);
}

/* ---- From velocity to a move ---- */

static bool leaves_ground(const terrain *t, box space, double dx, double dz)
{
    box below = box_moved(space, (vec3){dx, 0, dz});
    below.max.y = below.min.y;
    below.min.y -= STEP_HEIGHT;
    return box_is_free(t, &below);
}

static double shorten(double distance)
{
    const double notch = 0.05;
    return fabs(distance) <= notch ? 0 : distance - copysign(notch, distance);
}

static vec3 keep_off_edges(const terrain *t, box space, vec3 move)
{
    while (move.x != 0 && leaves_ground(t, space, move.x, 0))
        move.x = shorten(move.x);
    while (move.z != 0 && leaves_ground(t, space, 0, move.z))
        move.z = shorten(move.z);
    while (move.x != 0 && move.z != 0 && leaves_ground(t, space, move.x, move.z))
        move = (vec3){shorten(move.x), move.y, shorten(move.z)};
    return move;
}

/* Up, across and down again: the move, if that gets further than `blocked` did. A low ceiling ahead
 * may call for a smaller rise than the one overhead does, so both are tried. */
static vec3 step_up(const terrain *t, box space, vec3 wanted, vec3 blocked)
{
    double feet = space.min.y;
    space = box_moved(space, (vec3){.y = lesser(blocked.y, 0)});
    box ahead = box_moved(space, (vec3){wanted.x, 0, wanted.z});
    double rises[] = {sweep_y(t, &space, STEP_HEIGHT), sweep_y(t, &ahead, STEP_HEIGHT)};
    vec3 best = blocked;
    for (int i = 0; i < (rises[1] < rises[0] ? 2 : 1); i++) {
        vec3 over = slide(t, &space, (vec3){wanted.x, rises[i], wanted.z});
        if (flat_dot(over, over) > flat_dot(best, best)) {
            box there = box_moved(space, over);
            /* A sum of the three moves could round to just under the step's top. */
            double top = there.min.y + sweep_y(t, &there, -over.y);
            best = (vec3){over.x, top - feet, over.z};
        }
    }
    return best;
}

static void drag_on_slow_floor(const terrain *t, body *b)
{
    float factor = terrain_at_point(t, b->position)->speed_factor;
    if (factor == 1)
        factor = floor_under(t, b)->speed_factor;
    b->velocity.x *= factor;
    b->velocity.z *= factor;
}

/* As much of `wanted` as walls and steps allow. Not inline, so that the usual move does not pay for
 * its registers. */
__attribute__((noinline)) static vec3 move_among_shapes(const terrain *t, body *b, vec3 wanted)
{
    box space = body_box(b);
    vec3 moved = slide(t, &space, wanted);
    bool landed = wanted.y < 0 && moved.y != wanted.y;
    if ((moved.x != wanted.x || moved.z != wanted.z) && (b->on_ground || landed))
        moved = step_up(t, space, wanted, moved);
    b->against_wall = moved.x != wanted.x || moved.z != wanted.z;
    b->velocity.x = moved.x == wanted.x ? b->velocity.x : 0;
    b->velocity.z = moved.z == wanted.z ? b->velocity.z : 0;
    return moved;
}

/* Returns the media that it then touches. */
__attribute__((always_inline)) static inline unsigned move(const world *w, fighter *f,
                                                           hindrances held)
{
    const terrain *t = w->terrain;
    body *b = &f->body;
    vec3 wanted = b->velocity;
    if (held.is_webbed) {
        wanted = (vec3){wanted.x * web_factor.x, wanted.y * web_factor.y, wanted.z * web_factor.z};
        b->velocity = (vec3){0};
    }
    if (held.sneaks && b->on_ground && wanted.y <= 0)
        wanted = keep_off_edges(t, body_box(b), wanted);

    box space = body_box(b);
    vec3 moved = wanted;
    bool is_over_floor = slide_over_floor(t, &space, wanted, &moved.y);
    b->against_wall = false;
    if (!is_over_floor)
        moved = move_among_shapes(t, b, wanted);
    bool is_stopped = moved.y != wanted.y;
    b->velocity.y = if_else(is_stopped, 0, b->velocity.y);
    unsigned touched =
        body_arrive(w, f, vec3_add(b->position, moved), is_stopped & (wanted.y < 0), is_over_floor);
    if (may_be_on_special_floor(t, b))
        drag_on_slow_floor(t, b);
    return touched;
}

/* A swimmer who pushes against a bank with room above it is boosted out. */
static void climb_out(const terrain *t, body *b)
{
    vec3 above = vec3_add(b->velocity, (vec3){.y = STEP_HEIGHT - b->last_move.y});
    box there = box_moved(body_box(b), above);
    if (box_is_free(t, &there) && !(media_in(t, &there) & (1U << MEDIUM_WATER | 1U << MEDIUM_LAVA)))
        b->velocity.y = leave_liquid_speed;
}

/* A push that is still on its way when the next is sent arrives at once. */
static void take_knockback_late(fighter *f)
{
    body *b = &f->body;
    if (b->late_knockback_ticks > 0 && (--b->late_knockback_ticks == 0 || b->knocked_back))
        b->velocity = b->late_knockback;
    if (b->knocked_back) {
        b->late_knockback = b->knockback;
        b->late_knockback_ticks = f->lag_ticks;
    }
}

__attribute__((always_inline)) static inline bool advance(const world *w, fighter *f,
                                                          hindrances held, unsigned media)
{
    body *b = &f->body;
    update_sprint(f, held);
    jump_or_swim(f, held);
    accelerate(w, f, held);

    /* Drag depends on where the tick began. */
    float friction = friction_of(w->terrain, b);
    if (held.is_on_ladder && !held.swims)
        grip_ladder(b);
    unsigned touched = move(w, f, held);
    if (body_is_in(b, MEDIUM_LADDER) && !held.swims && (b->against_wall || f->keys & KEY_JUMP))
        b->velocity.y = climb_speed;
    apply_drag(media, friction, &b->velocity);
    if (held.swims && b->against_wall)
        climb_out(w->terrain, b);
    return touched;
}

__attribute__((noinline)) static bool advance_hindered(const world *w, fighter *f)
{
    return advance(w, f, hindrances_of(&f->body), f->body.media);
}

bool motion_tick(const world *w, fighter *f)
{
    body *b = &f->body;
    if (f->lag_ticks > 0)
        take_knockback_late(f);
    else if (b->knocked_back)
        b->velocity = b->knockback;
    snap_tiny_speeds(&b->velocity);
    body_update_pose(w, f);
    /* The usual case is spelt out, so that it is compiled with none of the tests for the rest. */
    if (!b->media && posture_of(b) == POSTURE_STANDING)
        return advance(w, f, (hindrances){0}, 0);
    return advance_hindered(w, f);
}
