/* Between directions and keys, and keeping the keys from walking a bot into trouble. */
#pragma once

#include "bots/mind.h"

/* The one of the eight key directions that is nearest to `direction`, for a body facing `ahead`. */
unsigned keys_toward(vec3 ahead, vec3 direction);

/* The keys that take a bot over the gap between it and its next waypoint. */
unsigned leaping_keys(const mind *m, const thought *t);

/* `keys`, changed to jump what can be jumped, swim, and stop short of walls and drops. A bot that
 * is `on_route` may take any drop that does no harm; otherwise only one that it can climb back. */
unsigned mind_the_ground(mind *m, const thought *t, unsigned keys, bool on_route);
