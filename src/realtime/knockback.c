#include "realtime/knockback.h"

#include "realtime/damage.h"

static const double hit_strength = 0.4F;
static const double most_lift = 0.4;
static const double overlap_distance_squared = 1e-5;

vec3 pushed(const world *w, const fighter *victim, vec3 velocity, vec3 direction, double strength)
{
    double k = strength * (1 - armor_of(w->content, victim).knockback_resistance);
    if (k <= 0)
        return velocity;
    return (vec3){
        velocity.x / 2 + direction.x * k,
        victim->body.on_ground ? lesser(most_lift, velocity.y / 2 + k) : velocity.y,
        velocity.z / 2 + direction.z * k,
    };
}

vec3 pushed_along(const world *w, const fighter *victim, vec3 direction)
{
    vec3 away = direction;
    if (flat_dot(away, away) < overlap_distance_squared)
        away = yaw_direction((float)random_between(&w->state->random, -180, 180));
    return pushed(w, victim, victim->body.server_velocity, vec3_scale(away, 1 / flat_length(away)),
                  hit_strength);
}

vec3 pushed_by_hit(const world *w, const fighter *attacker, const fighter *victim)
{
    return pushed_along(w, victim, vec3_sub(victim->body.position, attacker->body.position));
}

void deliver_knockback(const world *w, const fighter *attacker, fighter *victim, vec3 velocity)
{
    const int immovable = 100;
    if (attacker && victim->body.build.steadiness == immovable)
        return;
    victim->body.knockback = velocity;
    victim->body.knocked_back = true;
    world_report(w, FRAY_EVENT_KNOCKBACK, attacker, victim)->velocity = velocity;
}

/* Pushes add up, and the work of a move grows with its length. */
static vec3 plus_push(vec3 velocity, vec3 push)
{
    const box fastest = {{-10, -10, -10}, {10, 10, 10}};
    return box_nearest_point(fastest, vec3_add(velocity, push));
}

void deliver_push(const world *w, const fighter *by, fighter *victim, vec3 push)
{
    body *b = &victim->body;
    b->server_velocity = plus_push(b->server_velocity, push);
    if (b->knocked_back)
        b->knockback = plus_push(b->knockback, push);
    else if (victim->driver == DRIVEN_BY_KEYS)
        b->velocity = plus_push(b->velocity, push);
    owe_credit(victim, by);
    world_report(w, FRAY_EVENT_PUSH, by, victim)->velocity = push;
}
