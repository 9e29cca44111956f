#include "bots/chase.h"

#include "bots/aim.h"
#include "bots/ground.h"
#include "realtime/damage.h"

enum {
    STRIDE_TICKS = 4,      /* a course is worked out in steps of this */
    FORESIGHT_TICKS = 160, /* and this far */
};

/* Someone who has run into a wall is running no longer. */
static bool is_running(const sighting *foe)
{
    const double walk_blocks_per_tick = 0.12;
    return foe->sprinting && (flat_length(foe->motion) > walk_blocks_per_tick ||
                              foe->ticks_since_hurt < WINDOW_TICKS);
}

void watch_course(mind *m, const observation *o)
{
    const double longest_memory_ticks = 60;
    chase *c = &m->chase;
    if (!is_running(o->foe)) {
        c->fleeing_ticks = 0;
        return;
    }
    if (c->fleeing_ticks == 0)
        *c = (chase){.last_yaw = o->foe->yaw};
    if (faces_a_runner(m) || has_their_back(o))
        c->fleeing_ticks = count_up(c->fleeing_ticks);
    double turn = wrap_degrees(o->foe->yaw - c->last_yaw);
    c->bend_degrees += (turn - c->bend_degrees) / longest_memory_ticks;
    c->last_yaw = o->foe->yaw;
}

/* ---- Their course ---- */

typedef struct track {
    vec3 at;
    vec3 stride;
    vec3 bend; /* the direction of a yaw of one stride's turn */
} track;

static track track_of(const mind *m, const observation *o)
{
    vec3 stride = {o->foe->motion.x * STRIDE_TICKS, 0, o->foe->motion.z * STRIDE_TICKS};
    return (track){o->foe_position, stride,
                   yaw_direction((float)(m->chase.bend_degrees * STRIDE_TICKS))};
}

static void take_stride(track *k)
{
    vec3 s = k->stride;
    k->stride = (vec3){s.x * k->bend.z + s.z * k->bend.x, 0, s.z * k->bend.z - s.x * k->bend.x};
    k->at = vec3_add(k->at, k->stride);
}

vec3 runner_position_in(const mind *m, const observation *o, int ticks)
{
    track k = track_of(m, o);
    for (; ticks >= STRIDE_TICKS; ticks -= STRIDE_TICKS)
        take_stride(&k);
    return k.at;
}

/* From the bot to the first place that it can be at in time, or else to where it comes nearest. */
static vec3 line_to_meeting(mind *m, const observation *o, double blocks_per_tick)
{
    const double near_enough_blocks = 1;
    track k = track_of(m, o);
    vec3 best = o->to_foe;
    double least = INFINITY;
    for (int ticks = 0; ticks <= FORESIGHT_TICKS && least > near_enough_blocks;
         ticks += STRIDE_TICKS, take_stride(&k)) {
        vec3 line = vec3_sub(k.at, o->self->body.position);
        double short_by = flat_length(line) - ticks * blocks_per_tick;
        if (short_by < least) {
            least = short_by;
            best = line;
        }
    }
    m->chase.is_outrun = least > REACH_BLOCKS;
    return (vec3){best.x, 0, best.z};
}

/* ---- Its own ---- */

static bool is_open_ground(const mind *m, const observation *o, vec3 line)
{
    const double lookahead_blocks = 8;
    vec3 from = {o->self->body.position.x, m->navigator.ground_y, o->self->body.position.z};
    return can_walk_straight(o->terrain, from, vec3_add(from, line),
                             greater(flat_length(line) - lookahead_blocks, 0));
}

/* Once it has turned to them it stays so while there is hope, or it would never finish the turn. */
static bool is_about_to_meet(const mind *m, const observation *o)
{
    const double turning_ticks = 6;
    vec3 closing = vec3_sub(o->foe->motion, o->self->body.last_move);
    double then =
        o->gap_blocks + turning_ticks * lesser(flat_dot(closing, vec3_unit(o->to_foe)), 0);
    return then < REACH_BLOCKS + (m->chase.is_lined_up ? 0.3 : -0.5);
}

/* Jumping gains on a sprint, but not with Speed II. Then it holds a side key as well and looks 45
 * degrees off its way, since two keys are 2% faster than one. */
bool head_off(mind *m, thought *t)
{
    const double blocks_per_tick[] = {0.33, 0.36, 0.39}; /* by level of Speed */
    const double leap_blocks = 4;
    const observation *o = &t->seen;
    const body *b = &o->self->body;
    int speed = (int)lesser(o->self->effects[EFFECT_SPEED].level, 2);
    vec3 line = line_to_meeting(m, o, blocks_per_tick[speed]);
    m->chase.is_lined_up = is_about_to_meet(m, o);
    if (m->chase.is_lined_up || !is_open_ground(m, o, line))
        return false;
    bool is_far = flat_length(line) > leap_blocks;
    look_along(m, t, yaw_of(line) + (speed == 2 && m->chase.is_outrun ? 45 : 0), 0);
    t->heading = line;
    t->leaps = speed < 2 && is_far && b->sprinting &&
               flat_dot(ahead_of(t), line) > 0.95 * flat_length(line);
    return true;
}
