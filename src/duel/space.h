/* Distances, reach and movement. */
#pragma once

#include "duel/fighter.h"

/* In hundredths, rounded down. A climber and its mount are 0 apart. */
int duel_distance(const duel_fighter *a, const duel_fighter *b);
duel_band duel_band_between(const duel_world *w, const duel_fighter *a, const duel_fighter *b);

/* The target's parts that an attack could touch, if the target is near enough. */
static inline duel_parts duel_exposed(const duel_world *w, const duel_fighter *attacker,
                                      const duel_fighter *target, int attack)
{
    const duel_body *body = duel_body_of(w->content, target);
    if (target->mount == attacker->seat)
        return 0;
    bool high_enough = attacker->mount == target->seat || attack == DUEL_SHOOT ||
                       attacker->at.y - target->at.y >= most(1, body->height) * DUEL_UNIT / 2;
    return high_enough ? body->all : (duel_parts)(body->all & ~body->aloft);
}

/* Whether a step along the ground can put the two that far apart. */
bool duel_can_stand_at(const duel_world *w, const duel_fighter *f, const duel_fighter *other,
                       duel_band band);

/* Moves `f` along the ground, on the line between the two, to the outer edge of the band. */
void duel_stand_at(duel_world *w, duel_fighter *f, const duel_fighter *other, duel_band band);

void duel_mount(duel_world *w, duel_fighter *climber, const duel_fighter *mount);

/* Puts a climber on the ground, that far from its mount. */
void duel_dismount(duel_world *w, duel_fighter *climber, duel_band band);

/* Whoever is on top of `f`, or NULL. */
const duel_fighter *duel_climber_on(const duel_world *w, const duel_fighter *f);

/* The last target if it still stands, else the nearest enemy, the living first; or DUEL_NONE. */
int duel_usual_target(const duel_world *w, const duel_fighter *f);
int duel_nearest_enemy(const duel_world *w, const duel_fighter *f);
