#include "realtime/knockback.h"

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

vec3 pushed_by_hit(const world *w, const fighter *attacker, const fighter *victim)
{
    vec3 away = vec3_sub(victim->body.position, attacker->body.position);
    if (flat_dot(away, away) < overlap_distance_squared)
        away = yaw_direction((float)random_between(&w->state->random, -180, 180));
    return pushed(w, victim, victim->body.server_velocity, vec3_scale(away, 1 / flat_length(away)),
                  hit_strength);
}

void deliver_knockback(const world *w, const fighter *attacker, fighter *victim, vec3 velocity)
{
    victim->body.knockback = velocity;
    victim->body.knocked_back = true;
    world_report(w, FRAY_EVENT_KNOCKBACK, attacker, victim)->velocity = velocity;
}
