/* A mob's legs and arms: from where it wants to be, and whom it wants to hurt, to commands. */
#pragma once

#include "mmo/realm/mobs.h"

/* How long a mob goes on after a foe that it cannot attack. */
enum { PATIENCE_TICKS = 300 };

/* One mob in one tick. */
typedef struct mob_turn {
    const herd *herd;
    const world *world;
    const fighter *self;
    const mob_kind *kind;
    mob_mind *mind;
    int now;

    unsigned keys;
    float yaw, pitch;
    command click; /* sent after the keys, if `clicks` */
    bool clicks;
} mob_turn;

/* Chooses between walking straight and a path. A new path is sought at most once a second. */
void mob_head_for(mob_turn *t, vec3 goal);

/* One tick along the way that was chosen. Returns false at its end. */
bool mob_walk(mob_turn *t);

/* One tick of closing in on a foe, or keeping its distance, and attacking. */
void mob_fight(mob_turn *t, const fighter *foe);

/* Sends the keys and the look if they have changed, and then the click. */
void mob_send(const mob_turn *t);

/* Turns `eyes` so that an arrow would come down on a point. */
void mob_aim_arrow(const world *w, body *eyes, vec3 target, double speed);
