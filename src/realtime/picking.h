/* Which block a line meets first, and where a fighter must look to click a given one. */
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

block_hit pick_block(const terrain *t, vec3 from, vec3 line, pick_mode mode);

/* Within reach along a body's look, whoever stands in the way. */
block_hit block_in_view(const terrain *t, const body *b, pick_mode mode);

/* The client's rule: within reach, and behind no fighter and no crystal. */
block_hit block_under_crosshair(const world *w, const fighter *f);

/* A point on one face of a block that a fighter can put the crosshair on from where it stands: in
 * reach, and behind no block. With `past_bodies` false, also behind no fighter and no crystal,
 * which a real click needs. */
bool find_aim_point(const world *w, const fighter *f, cell at, block_face face, bool past_bodies,
                    vec3 *point);

/* Turns a body's eyes to a point. */
void look_at_point(body *b, vec3 point);
