/* The one way to lose health, with what follows from it, and the one way to regain it. */
#pragma once

#include "tactics/unit.h"

typedef enum harm_kind {
    HARM_BLOW,   /* an attack, which the hero may dodge or block */
    HARM_SPLASH, /* meets defence and Resistance, but cannot be dodged */
    HARM_HAZARD, /* tiles, collisions and damage over time, which skip those too */
    HARM_FATAL,  /* nothing lessens it */
} harm_kind;

typedef struct harm {
    unit *source; /* may be NULL */
    unit *target;
    harm_kind kind;
    int amount;
    const char *cause;
    bool critical;
    bool fire;
} harm;

enum { HARM_AVOIDED = -1 };

/* Returns the damage after every reduction, or HARM_AVOIDED for a dodge or a block. */
int unit_harm(battle *b, const harm *given);

/* Dies with no damage, and to nobody's credit. */
void unit_perish(battle *b, unit *u, const char *cause);

void unit_heal(battle *b, unit *u, int amount);

/* Makes `source` the foe that `u` has a grudge against, and that is credited if it dies. */
void unit_provoke(battle *b, const unit *source, unit *u);

/* Rounded down, and held between 0 and a figure that nothing survives. */
static inline int percent_of(int amount, int percent)
{
    const uint64_t ceiling = (uint64_t)10 * MAX_HEALTH;
    uint64_t result = (uint64_t)most(amount, 0) * (uint64_t)most(percent, 0) / 100;
    return (int)(result < ceiling ? result : ceiling);
}

/* What a creature's defence, less the attacker's penetration, leaves of `amount`. */
int damage_after_defense(const rule_figures *rules, int amount, int defense);
