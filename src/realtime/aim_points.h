/* Where a fighter must look to click a given face of a block. */
#pragma once

#include "realtime/picking.h"

/* A point on one face of a block that a fighter can put the crosshair on from where it stands: in
 * reach, and behind no block. With `past_bodies` false, also behind no fighter and no crystal,
 * which a real click needs. */
bool find_aim_point(const world *w, const fighter *f, cell at, block_face face, bool past_bodies,
                    vec3 *point);
