/* A blow as it lands: where it falls, what stands in its way, and what is left of it. */
#pragma once

#include "duel/fighter.h"

typedef struct duel_blow {
    int attack;
    int aim;
    int listed, bonus; /* the weapon's damage, and what Strength and skill add */
    bool cramped;
    int perception;
    duel_parts exposed; /* of the target; none if it is out of reach */
} duel_blow;

/* The blow that `hand` would deal to a target at that distance. */
duel_blow duel_blow_of(const duel_world *w, const duel_fighter *attacker,
                       const duel_fighter *target, int hand, int attack, int aim, duel_band band);

/* The parts of which a blow will strike one. There are none if it misses. */
typedef struct duel_contact {
    duel_parts parts;
    bool glancing;
    int force;
} duel_contact;

duel_contact duel_contact_of(const duel_body *body, const duel_blow *blow, int dodge);

/* Two blocking or held things, three worn layers and a hide. */
enum { DUEL_MAX_BARRIERS = 3 + DUEL_LAYERS };

typedef struct duel_barrier {
    const char *name;
    int defense;
    int hole_percent; /* the chance that this blow finds its hole */
    bool blocks;
} duel_barrier;

/* Lists what lies over a part, outermost first, and returns how many there are. */
int duel_barriers(const duel_content *content, const duel_fighter *target, int part,
                  const duel_blow *blow, duel_stance stance, duel_barrier out[DUEL_MAX_BARRIERS]);

/* Lands the attack that `attacker` had under way. */
void duel_strike(duel_world *w, duel_fighter *attacker, const duel_action *attack);

/* Throws a climber off, and hurts it by the fall. */
void duel_throw_off(duel_world *w, duel_fighter *climber);
int duel_fall_damage(const duel_world *w, const duel_fighter *climber);
