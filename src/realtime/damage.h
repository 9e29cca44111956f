/* The one function through which all real-time damage passes, and healing. */
#pragma once

#include "realtime/world.h"

/* A fresh hit starts the window at WINDOW_TICKS. It protects while above WINDOW_OPEN_TICKS. */
enum { WINDOW_TICKS = 20, WINDOW_OPEN_TICKS = 10 };
enum { FULL_WINDOW_TICKS = WINDOW_TICKS - WINDOW_OPEN_TICKS }; /* for which it protects */

/* How long after a hit a fall may begin and still count as a knock-off. */
enum { CREDIT_TICKS = 200 };

typedef enum damage_cause {
    CAUSE_MELEE,
    CAUSE_SWEEP,
    CAUSE_FALL,
    CAUSE_VOID,
    CAUSE_STARVATION,
    CAUSE_CRYSTAL,
    CAUSE_ANCHOR,
    CAUSE_ARROW,
    CAUSE_WIND_CHARGE,
    CAUSE_PEARL,
    CAUSE_MAGIC,
    CAUSE_LAVA,
    CAUSE_FIRE,     /* standing in it */
    CAUSE_BURNING,  /* having caught it */
    CAUSE_BLEEDING, /* only through a world's hooks */
} damage_cause;

typedef struct blow {
    damage_cause cause;
    float amount;            /* before any defence */
    const fighter *attacker; /* NULL when the world does it */
    bool critical;
    bool pierces;     /* a shield */
    float breach;     /* taken off the share that armour stops */
    const vec3 *from; /* where a shield meets it; NULL for where the attacker stands */

    /* What a melee or arrow blow was made of, for hooks that work out an amount of their own. */
    const item_stack *weapon; /* NULL for what the attacker holds */
    float force;              /* times the attack damage: from the charge or the draw */
    float bonus;              /* beside that: from a smash or a sweep */
} blow;

typedef enum hurt_outcome {
    HURT_IGNORED, /* no harder than the hit that opened the window */
    HURT_BLOCKED,
    HURT_EXCESS, /* inside the window: only the difference got through */
    HURT_FRESH,
} hurt_outcome;

/* By the world's hooks if it has them, and otherwise as hurt_plainly. */
hurt_outcome hurt(const world *w, fighter *victim, const blow *hit);

/* The game's rule. Fire Resistance, difficulty, shield, window, armour, Resistance, enchantments,
 * absorption, health, totem, death: in that order. */
hurt_outcome hurt_plainly(const world *w, fighter *victim, const blow *hit);

/* The last four of those, for `damage` that has met every defence. `raw` is what got through the
 * window, and wears the armour. */
void wound(const world *w, fighter *victim, const blow *hit, float raw, float damage, bool fresh);

/* What a blow would take from absorption and health, were there no shield and no window. */
float foresee_damage(const world *w, const fighter *victim, const blow *hit);

void heal(const world *w, fighter *f, float amount);

/* Gives `by`, who may be NULL, the credit if the victim now falls or is pushed into lava. */
void owe_credit(fighter *victim, const fighter *by);

/* Whether `last_attacker` hurt it in the tick that has just ended. */
static inline bool was_just_hit(const fighter *f)
{
    return f->credit_ticks >= CREDIT_TICKS - 1;
}

/* The credit for a knock-off keeps its last tick until the fall is over. */
static inline void window_tick(fighter *f)
{
    run_down(&f->window_ticks);
    f->credit_ticks -= f->credit_ticks + f->body.on_ground > 1;
}
