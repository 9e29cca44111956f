/* A swing: whom it meets, what kind of hit it is, and what it does to both fighters. */
#pragma once

#include "realtime/world.h"

#define STRONG_CHARGE 0.9F

typedef struct contact {
    fighter *target; /* NULL for the air */
    double distance_blocks;
} contact;

/* The client's rule: the first fighter on the look ray, within reach and behind no block. */
contact under_crosshair(const world *w, const fighter *attacker);

void swing(const world *w, fighter *attacker, contact met);

/* Fills the attack bar, or empties it if the hand holds another type of item than it did. */
static inline void charge_tick(fighter *f)
{
    item_id held = held_stack(f)->item;
    f->charge_ticks = held == f->wielded ? count_up(f->charge_ticks) : 0;
    f->wielded = held;
}
