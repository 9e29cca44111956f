/* Takes a client from one ground to another, or back to life on the same. */
#pragma once

#include "server/practice/member.h"

/* For a client that neither says that it has loaded, nor shows it by moving. */
enum { LOADING_PATIENCE_TICKS = 30 * FRAY_TICKS_PER_SECOND };

/* Each leaves the client with a new player, behind its loading screen. Teleport it, and then call
 * travel_arrive. */
void travel_set_out(member *m, const ground *to);
void travel_revive(member *m);

void travel_arrive(member *m, ground *to, vec3 at);

/* Whether they can see where they are, or have been waited for long enough. */
bool travel_is_done(const member *m);

/* Once a tick. */
void travel_tick(member *m);
