/* Where fighters can start in a build that does not say. */
#pragma once

#include "arena/arena.h"
#include "realtime/terrain.h"

/* Picks the floor that looks like the place to fight, and spreads up to ARENA_SEATS spawns over it:
 * one, then three that face it. `origin` is where the builder stood, or NULL. `out` has no spawns
 * if there is nowhere to stand. Returns false when memory runs out. */
bool find_spawns(reader *r, const terrain *t, const cell *origin, spawn_points *out);

/* Whether a body fits there, with a floor somewhere below. */
bool spawn_is_sound(const terrain *t, vec3 feet);
