/* Which block a line meets first. */
#pragma once

#include "realtime/world.h"

#define BLOCK_REACH_BLOCKS 4.5

typedef struct block_hit {
    bool found;
    cell at;
    block_face face;
    double time; /* from 0 to 1 along the line */
} block_hit;

typedef enum pick_mode {
    PICK_SOLID,   /* collision shapes, as a projectile meets them */
    PICK_OUTLINE, /* also webs and fire, as a crosshair does */
    PICK_SOURCES, /* also fluid sources, as an empty bucket does */
} pick_mode;

block_shape shape_met(const terrain *t, const block_kind *block, pick_mode mode);

/* Where a line really starts. One down the very seam between blocks would enter neither, and pass
 * through a floor. */
static inline vec3 off_the_seams(vec3 from)
{
    return vec3_add(from, (vec3){3e-9, 2e-9, 1e-9});
}

block_hit pick_block(const terrain *t, vec3 from, vec3 line, pick_mode mode);

/* Within reach along a body's look, whoever stands in the way. */
block_hit block_in_view(const terrain *t, const body *b, pick_mode mode);

/* The client's rule: within reach, and behind no fighter and no crystal. */
block_hit block_under_crosshair(const world *w, const fighter *f);

/* Turns a body's eyes to a point. */
void look_at_point(body *b, vec3 point);
