/* A swing: whom it meets, what kind of hit it is, and what it does to both fighters. */
#pragma once

#include "realtime/world.h"

#define STRONG_CHARGE 0.9F

/* With neither set, the air. */
typedef struct contact {
    fighter *target;
    entity *crystal;
    double distance_blocks;
} contact;

static inline bool is_contact(contact met)
{
    return met.target || met.crystal;
}

/* The first fighter or crystal on the look ray of `eyes`, which stand in for the viewer's own,
 * whatever blocks are in the way. */
contact first_on_look(const world *w, const fighter *viewer, const body *eyes, double reach_blocks);

/* The client's rule: the first on the look ray, within reach and behind no block. */
contact under_crosshair(const world *w, const fighter *attacker);

void swing(const world *w, fighter *attacker, contact met);

/* Fills the attack bar, or empties it if the hand holds another type of item than it did. */
static inline void charge_tick(fighter *f)
{
    item_id held = held_stack(f)->item;
    f->charge_ticks = held == f->wielded ? count_up(f->charge_ticks) : 0;
    f->wielded = held;
}
