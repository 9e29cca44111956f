#include "bots/aim.h"

/* The drift keeps this share of itself each tick. The kick keeps its deviation constant:
 * kick^2 + memory^2 = 1. */
static const double drift_memory = 0.8;
static const double drift_kick = 0.6;

/* A wrist moves less up and down than it does sideways. */
static const double pitch_share = 0.5;

/* A flick covers this share of a large turn in each tick, and slows as it arrives. */
static const double flick_share = 0.7;
static const double tracking_degrees = 12;

/* For the yaw and the pitch, side by side. */
static double_pair turn_toward(double_pair off_degrees, double most_degrees)
{
    const double_pair tracking = {tracking_degrees, tracking_degrees};
    double_pair off = {fabs(off_degrees[0]), fabs(off_degrees[1])};
    pair_mask sign = (pair_mask)off_degrees ^ (pair_mask)off;
    double_pair flick = tracking + (off - tracking) * flick_share;
    double_pair capped = lesser_of_pairs(off, (double_pair){most_degrees, most_degrees});
    double_pair size = lesser_of_pairs(capped, flick);
    return (double_pair)((pair_mask)size | sign);
}

/* As level as their height allows, since that is where reach is longest; or at the head, when a
 * block hides the rest. */
static vec3 line_to_foe(const mind *m, const observation *o)
{
    const double margin_blocks = 0.35;
    vec3 mark = o->foe_position;
    mark.y = clamp(m->plan.aims_high ? INFINITY : o->eye.y, o->foe_box.min.y + margin_blocks,
                   o->foe_box.max.y - margin_blocks);
    return vec3_sub(mark, o->eye);
}

static vec3 line_to_waypoint(const thought *t)
{
    vec3 line = vec3_sub(t->course.point, t->seen.self->body.position);
    line.y = 0;
    return line;
}

void drift(mind *m)
{
    double kick = m->traits[TRAIT_AIM_ERROR_DEGREES] * drift_kick;
    m->yaw_error = m->yaw_error * drift_memory + kick * random_bell(&m->random);
    m->pitch_error = m->pitch_error * drift_memory + kick * pitch_share * random_bell(&m->random);
}

static void turn_head(const mind *m, thought *t, double yaw, double pitch)
{
    const body *b = &t->seen.self->body;
    double most = m->traits[TRAIT_TURN_DEGREES];
    double yaw_off = wrap_degrees(yaw + m->yaw_error - b->yaw);
    double pitch_off = clamp(pitch + m->pitch_error, -90, 90) - b->pitch;
    double_pair turn = turn_toward((double_pair){yaw_off, pitch_off}, most);
    t->yaw = (float)(b->yaw + turn[0]);
    t->pitch = (float)clamp(b->pitch + turn[1], -90, 90);
}

void aim(const mind *m, thought *t)
{
    bool watches_foe = (t->engaged && !(t->course.by_leap && t->seen.gap_blocks > REACH_BLOCKS)) ||
                       t->course.kind != COURSE_DETOUR || t->stance >= STANCE_WALK;
    vec3 line = watches_foe ? line_to_foe(m, &t->seen) : line_to_waypoint(t);
    /* The line to a waypoint is level, so any run gives its pitch. */
    look_angles wanted = angles_over(line, t->seen.apart_blocks);
    turn_head(m, t, wanted.yaw, wanted.pitch);
}

static void take_head(thought *t)
{
    t->head_taken = true;
    t->stance = STANCE_WALK;
    t->heading = (vec3){0};
}

void look_along(const mind *m, thought *t, double yaw, double pitch)
{
    take_head(t);
    turn_head(m, t, yaw, pitch);
}

/* There is no need to spin round for a point on the floor between its feet. */
void look_at(const mind *m, thought *t, vec3 point)
{
    const double underfoot_share = 0.08;
    const body *b = &t->seen.self->body;
    vec3 line = vec3_sub(point, t->seen.eye);
    bool is_underfoot =
        flat_length(line) < underfoot_share * -line.y && point.y >= m->navigator.ground_y;
    look_angles wanted = angles_of(line);
    look_along(m, t, is_underfoot ? b->yaw - m->yaw_error : wanted.yaw, wanted.pitch);
}

void hold_the_look(thought *t)
{
    take_head(t);
    t->yaw = t->seen.self->body.yaw;
    t->pitch = t->seen.self->body.pitch;
}

body body_as_aimed(const thought *t)
{
    body turned = t->seen.self->body;
    turned.yaw = (float)wrap_degrees(t->yaw);
    turned.pitch = t->pitch;
    return turned;
}

double believed_reach(const mind *m, const thought *t, vec3 *point)
{
    vec3 eye = t->seen.eye;
    vec3 look = look_direction((float)(t->yaw - m->yaw_error), (float)(t->pitch - m->pitch_error));
    double distance = ray_entry(eye, look, t->seen.foe_box);
    *point = vec3_add(eye, vec3_scale(look, lesser(distance, REACH_BLOCKS)));
    return distance;
}
