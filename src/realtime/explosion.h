/* Crystals, anchors and bursts of wind: what one does, and what one would do. */
#pragma once

#include "realtime/world.h"

typedef struct explosion {
    blast_kind kind;
    vec3 centre;
    const fighter *by; /* credited; may be NULL */
    int level;         /* of Wind Burst */
} explosion;

/* Hurts and pushes fighters, removes crystals, and then breaks blocks. */
void explode(const world *w, const explosion *e);

void set_off_crystal(const world *w, entity *crystal, const fighter *by);
void set_off_anchor(const world *w, cell at, const fighter *by);

/* ---- Questions, which change nothing ---- */

typedef struct blast_effect {
    float exposure;
    float raw;     /* before difficulty and any defence; 0 out of range, and from wind */
    float damage;  /* after all but a shield, the window and absorption */
    double impact; /* from 0 to 1: the exposure, less with distance */
    bool in_range;
} blast_effect;

/* On `victim`, with its gear, effects and pose, were its feet at `feet`: of a crystal on `base`,
 * which is taken to be obsidian if it holds none yet. */
blast_effect foresee_crystal(const world *w, cell base, const fighter *victim, vec3 feet);

/* The same of an anchor at `at`, whether or not one is there yet. */
blast_effect foresee_anchor(const world *w, cell at, const fighter *victim, vec3 feet);

static inline vec3 crystal_position(cell base)
{
    return (vec3){base.x + 0.5, base.y + 1, base.z + 0.5};
}
