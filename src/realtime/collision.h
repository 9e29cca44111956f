/* Boxes and rays against the terrain's collision shapes. */
#pragma once

#include "realtime/terrain.h"

/* How much of `distance` a box can move along one axis. A block that it is already inside does not
 * hold it. */
double sweep_x(const terrain *t, const box *moving, double distance);
double sweep_y(const terrain *t, const box *moving, double distance);
double sweep_z(const terrain *t, const box *moving, double distance);

/* The same along y, then x, then z. It is the first of the next two that answers. */
vec3 slide(const terrain *t, const box *moving, vec3 wanted);

/* Where the columns of a move are all below the box, their tops say all there is to know: it meets
 * no medium, and no shape but perhaps a level floor, which cuts `moved_y` short. Otherwise returns
 * false. */
bool slide_in_the_open(const terrain *t, const box *moving, vec3 wanted, double *moved_y);
vec3 slide_among_shapes(const terrain *t, const box *moving, vec3 wanted);

/* Whether a box is inside no block. Touching is fine. */
bool box_is_free(const terrain *t, const box *space);

/* The media of the cells that a box is in, as bits: 1 << MEDIUM_WATER... 0 if there are none. */
unsigned media_in(const terrain *t, const box *space);

/* Whether no block stands between two points. A line that only touches a face is clear. */
bool line_is_clear(const terrain *t, vec3 from, vec3 to);
