/* Sizing up blows without making them: which weapon, at whom, and from where. */
#pragma once

#include "tactics/hero/errand.h"
#include "tactics/paths.h"

/* A weapon as it would be in the hero's hand. */
typedef struct arm {
    const item_type *item;
    const item_note *note;
    int8_t slot;
    bool thrown;
    int ap, range;
    int span; /* the most steps from which it could reach */
    int power;
} arm;

enum { MAX_ARMS = 12 };

typedef struct arsenal {
    int count;
    arm arms[MAX_ARMS];
} arsenal;

/* Of the weapons in `slots` that can shoot or strike now, and the fist if it is needed. One that
 * can be thrown is in it twice. */
void arsenal_gather(const outlook *o, slot_set slots, arsenal *out);

/* The damage of a round of blows with its best weapon, before the target's defence. */
int arsenal_pace(const outlook *o, const arsenal *all);

/* The tiles from which it would reach, if nothing stood in the way. */
tile_set arm_places(const battle *b, const arm *weapon, const unit *target);

/* Whether no obstacle hides all of the target from that tile. */
bool has_sight_of(const battle *b, tile from, const unit *target);

/* The nearest of `places` on a walk from which the target is in sight. */
bool nearest_place_in_sight(const battle *b, const reach *walk, tile_set places, const unit *target,
                            tile *out);

static inline errand errand_to_attack(tile from, const arm *weapon, const unit *target)
{
    return (errand){from, weapon->slot, {VERB_ATTACK, HERO, NONE, unit_tile_nearest(target, from)}};
}

/* The blow that takes away the most threat for its AP, from anywhere on the walk. */
bool arms_best_blow(const outlook *o, const arsenal *all, const reach *walk, errand *out);

/* The tiles from which some weapon would hit an enemy that is due a blow. Sight is
 * checked only within `ground`. */
tile_set arms_firing_line(const outlook *o, const arsenal *all, tile_set ground);
