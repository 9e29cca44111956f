/* Pushes, and how they reach the victim. */
#pragma once

#include "realtime/world.h"

/* `velocity` after one push along the flat unit vector `direction`. */
vec3 pushed(const world *w, const fighter *victim, vec3 velocity, vec3 direction, double strength);

/* The server's velocity for the victim after a fresh hit's push, away from the attacker. */
vec3 pushed_by_hit(const world *w, const fighter *attacker, const fighter *victim);

/* Replaces the victim's own velocity, from its next move. The server's stays as it was. */
void deliver_knockback(const world *w, const fighter *attacker, fighter *victim, vec3 velocity);

/* The same for a hit that travels along `direction`, of any length. */
vec3 pushed_along(const world *w, const fighter *victim, vec3 direction);

/* Adds to both of the victim's velocities, as a blast does. `by` may be NULL. */
void deliver_push(const world *w, const fighter *by, fighter *victim, vec3 push);
