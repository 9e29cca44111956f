/* Boxes and rays against the terrain's collision shapes. */
#pragma once

#include "realtime/terrain.h"

/* How much of `distance` a box can move along one axis. A block that it is already inside does not
 * hold it. */
double sweep_x(const terrain *t, const box *moving, double distance);
double sweep_y(const terrain *t, const box *moving, double distance);
double sweep_z(const terrain *t, const box *moving, double distance);

/* The same along y, then x, then z. */
vec3 slide(const terrain *t, const box *moving, vec3 wanted);

/* The usual case of that, in which one look shows that the box stays over a level floor. Then it
 * meets no medium, and only `moved_y` can fall short. Otherwise returns false. */
bool slide_over_floor(const terrain *t, const box *moving, vec3 wanted, double *moved_y);

/* Whether a box is inside no block. Touching is fine. */
bool box_is_free(const terrain *t, const box *space);

/* The media of the cells that a box is in, as bits: 1 << MEDIUM_WATER... 0 if there are none. */
unsigned media_in(const terrain *t, const box *space);

/* Whether no block stands between two points. A line that only touches a face is clear. */
bool line_is_clear(const terrain *t, vec3 from, vec3 to);
