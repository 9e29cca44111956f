/* Potions, pearls, wind charges and arrows in flight. impacts.h has what they do on landing. */
#pragma once

#include "realtime/picking.h"

/* As it would leave a fighter's hand, with no spread, in the direction of `from`'s look. */
entity projectile_from(const fighter *owner, const body *from, entity_kind kind, double speed);

/* Adds it to the pool, in which there must be room. `item` is the thing thrown, or the bow. */
void launch(const world *w, const fighter *owner, entity_kind kind, item_stack item, double speed,
            bool critical);

/* How far boxes are grown to meet it, which rises with its age. */
double projectile_margin(const entity *e);

typedef struct landing {
    bool lands; /* within the ticks allowed */
    int ticks;
    vec3 at;
    vec3 before; /* where its last step began, which is where a pearl takes its owner */
} landing;

/* Where a projectile will meet a block, if it meets nobody first. Changes nothing. */
landing foresee_landing(const world *w, entity flying, int most_ticks);

void projectiles_tick(const world *w);
