/* The unit of the hero's thinking: go somewhere, take a weapon, and do one thing. */
#pragma once

#include "tactics/action.h"
#include "tactics/hero/kit.h"
#include "tactics/hero/tuning.h"

/* All that a choice is made from. */
typedef struct outlook {
    const battle *b;
    const hero_tuning *tuning;
    const kit *kit;
    bool frugal;            /* spends items only to stay alive */
    bool single_minded;     /* leaves summoned creatures until last */
    int impatience_percent; /* added to what it would give to be done */
    bool rooted;            /* has chosen to stay where it is for this turn */
} outlook;

typedef struct errand {
    tile from;
    int8_t weapon; /* the slot to hold, if the deed is an attack */
    action deed;
} errand;

static inline errand errand_here(const battle *b, verb doing, int slot, tile at)
{
    return (errand){hero_of(b)->at, NONE, {(uint8_t)doing, HERO, (int8_t)slot, at}};
}

static inline errand errand_to_end(const battle *b)
{
    return errand_here(b, VERB_END, NONE, hero_of(b)->at);
}

/* The slot of the weapon in hand, or NONE for the fist. */
static inline int slot_wielded(const battle *b)
{
    return b->state->hero.weapon == FIST ? NONE : b->state->hero.held;
}

/* Gives the next action, and returns whether that is the deed itself. */
static inline bool errand_next(const battle *b, const errand *task, action *next)
{
    if (!same_tile(task->from, hero_of(b)->at))
        *next = (action){VERB_MOVE, HERO, NONE, task->from};
    else if (task->deed.verb == VERB_ATTACK && task->weapon != slot_wielded(b))
        *next = (action){VERB_EQUIP, HERO, task->weapon, task->from};
    else
        return *next = task->deed, true;
    return false;
}

static inline int moves_to_spend(const outlook *o)
{
    return o->rooted ? 0 : unit_moves_left(hero_of(o->b));
}

/* It will not fight unless it is made to. */
static inline bool is_calm(const unit *u)
{
    return unit_is(u, STAT_NEUTRAL) && !u->provoked;
}
