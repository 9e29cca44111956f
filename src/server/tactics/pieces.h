/* The units as entities: the player's double and the mobs, each under a label. One that the hero
 * cannot see is not sent at all. */
#pragma once

#include "server/tactics/tabletop.h"

/* Brings them in line with the shown battle. One that is out of place jumps there. */
void pieces_follow(tabletop *t);
void pieces_clear(tabletop *t);
void pieces_tick(tabletop *t);

/* The trader, in camp. */
void pieces_bring_trader(tabletop *t, tile at);

/* NULL for NONE, and for a unit that is not shown. */
piece *piece_of(tabletop *t, int slot);

/* Sets off for where its unit now is, by an arc of that height. */
void piece_travel(tabletop *t, int slot, int ticks, double leap_blocks);

void piece_face(tabletop *t, piece *which, vec3 towards);

static inline vec3 piece_middle(const piece *which)
{
    return vec3_add(which->at, (vec3){0, which->height / 2, 0});
}

/* Its kind's sound for an occasion such as "hurt", or `otherwise`. */
sound_id piece_sound(const piece *which, const char *occasion, sound_id otherwise);
