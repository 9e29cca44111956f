/* Where a blast should go: what each would do to both fighters, and whether that is worth it. */
#pragma once

#include "bots/mind.h"

/* In health, after armour. */
typedef struct toll {
    double foe, own, allies;
} toll;

/* Of a blast at a spot, with the opponent's feet at `feet`. If the bot could not bear its own
 * share, the rest is not worked out. */
toll toll_of(const mind *m, const thought *t, spot where, vec3 feet);

/* Its own share alone. */
toll own_toll_of(const thought *t, spot where);

/* Whether the bot's own share leaves it above its self-preservation floor. */
bool is_bearable(const mind *m, const thought *t, toll cost);

/* Bearable, and worse for the opponent, and better than a swing of the sword. */
bool is_worthwhile(const mind *m, const thought *t, toll cost);

/* The best spot that it can work from where it stands, for an opponent who will be at `feet`. */
bool find_spot(const mind *m, const thought *t, vec3 feet, bool crystals_only, spot *best);

/* The crystal on a base, or NULL. */
const entity *crystal_on(const world *w, cell base);

static inline spot spot_of(const entity *crystal)
{
    return (spot){.at = cell_beside(cell_at(crystal->position), FACE_DOWN)};
}

static inline vec3 blast_centre_of(spot where)
{
    return vec3_add(cell_centre(where.at), (vec3){.y = where.anchor ? 0 : 0.5});
}
