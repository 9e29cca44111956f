/* What follows from a move, whether the engine made it or a client reported it: falling, tiring,
 * the blocks that a body is in, and the server's own velocity. */
#pragma once

#include "realtime/world.h"

#define GRAVITY 0.08
#define AIR_DRAG 0.98F
#define AIR_FRICTION 0.91F
#define JUMP_SPEED 0.42F
#define LADDER_SPEED 0.15F

static inline void snap_tiny_speeds(vec3 *velocity)
{
    const double tiny = 0.003;
    /* With no branch, since the server's velocity is as often tiny as not. */
    double square = flat_dot(*velocity, *velocity);
    pair_mask is_kept = (double_pair){square, square} >= tiny * tiny;
    double_pair flat = (double_pair)((pair_mask)(double_pair){velocity->x, velocity->z} & is_kept);
    velocity->x = flat[0];
    velocity->z = flat[1];
    if (fabs(velocity->y) < tiny)
        velocity->y = 0;
}

/* Puts a body at rest, and on the ground if there is ground under it. */
void body_place(const terrain *t, body *b, vec3 position);

/* The same in the middle of a fight, which leaves its sprint, and its pose if that fits. */
void body_teleport(const terrain *t, body *b, vec3 position);

/* The same for a seated fighter, with an event. */
void world_teleport(const world *w, fighter *f, vec3 position);

/* Swims when it sprints under water, sneaks with the key, and stays as low as the room requires. */
void body_update_pose(const world *w, fighter *f);

/* Gives a velocity the lift of a jump, and the shove of a sprinting one. */
void add_jump(const body *b, vec3 *velocity);

/* Moves a body to `position`, with all that follows. Returns the media that it touches there, which
 * are not looked for if it is known that it `meets_no_medium`. */
unsigned body_arrive(const world *w, fighter *f, vec3 position, bool on_ground,
                     bool meets_no_medium);

void body_follow_report(const world *w, fighter *f, vec3 position, bool on_ground,
                        bool against_wall);

static inline bool may_touch_media(const terrain *t, const body *b)
{
    return t->has_media && features_may_be_near(t, b->position);
}

static inline bool may_be_on_special_floor(const terrain *t, const body *b)
{
    return t->has_special_floors && features_may_be_near(t, b->position);
}

/* The block whose surface a body slides on. */
const block_kind *floor_under(const terrain *t, const body *b);

/* The share of its flat speed that a body keeps each tick, out of liquid. */
float friction_of(const terrain *t, const body *b);

/* One tick of gravity and drag, in a body's `media`. */
void apply_drag(unsigned media, float friction, vec3 *velocity);

/* After the move: ages the server's velocity, and lets the void hurt. */
void body_tick(const world *w, fighter *f);
