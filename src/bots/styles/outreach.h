/* For a boxer whose opponent clicks without a pause, and stands still or is stuck a step below it.
 * Each hit that it lands inside their reach is answered, so it hits them from just outside. */
#pragma once

#include "bots/ground.h"
#include "bots/mind.h"
#include "realtime/damage.h"
#include "realtime/motion.h"

/* A hitbox is square. From this far off a face, its corner is 0.06 nearer than the part that a
 * crosshair on its middle meets. */
#define SLANT_DEGREES 22.5

/* Once a tick, before the rest. */
void watch_their_feet(edge_memory *e, const sighting *foe);

/* Returns whether it has taken the head and the feet for this tick. */
bool outreach(mind *m, thought *t);

/* What each of its swings, and each hit either way, tells it of the edge of their reach. */
void feel_a_swing(edge_memory *e, bool missed);
void feel_a_hit_landed(edge_memory *e);
void feel_a_hit_taken(mind *m);

/* As look_at, to the nearest point that is so far inside the sides of their box. */
void aim_inside_their_box(const mind *m, thought *t, double inset_blocks);

static inline void aim_by_their_corner(const mind *m, thought *t)
{
    aim_inside_their_box(m, t, 0.1);
}

static inline bool is_a_step_below(const mind *m, const sighting *foe)
{
    double drop = m->navigator.ground_y - foe->ground_y;
    return drop > STEP_HEIGHT && drop < JUMP_RISE_BLOCKS;
}

static inline bool are_planted(const edge_memory *e)
{
    const int spell_ticks = 6;
    return e->planted_ticks >= spell_ticks;
}
