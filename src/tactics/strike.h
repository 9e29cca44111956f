/* One occasion on which abilities fire, such as a blow, an item's use or a step onto a tile. */
#pragma once

#include "tactics/unit.h"

typedef struct strike {
    unit *source; /* whose abilities fire; NULL for a tile's */
    unit *target; /* may be NULL, or dead by now */
    tile from, at;
    const char *name; /* of the weapon, item, move, effect or tile */
    uint32_t circumstances;
    int tiles_moved;
    const ability *last_fired;

    /* Of a blow. */
    damage_type type;
    int power; /* the damage so far, before the target's defence */
    int dealt;
    const perk *move; /* abilities beyond the source's own, or NULL */
    const tile_set *marked;

    /* Of an item or an effect. */
    const stack *item;
    int extra_levels, extra_turns;
} strike;

static inline strike strike_at(unit *source, unit *target, const char *name)
{
    span between = span_from(source, source->at, target);
    return (strike){source, target, between.from, between.to, name, .type = TYPE_NONE};
}

static inline bool strike_is(const strike *s, circumstance what)
{
    return s->circumstances & FLAG(what);
}

/* What to blame in an event: a labelled ability itself, or else what it belongs to. */
static inline const char *cause_of(const ability *self, const strike *s)
{
    return self->labelled ? self->name : s->name;
}

/* Fires one perk's abilities, in the order written. */
void perk_fire(battle *b, const perk *abilities, trigger when, strike *s);

/* Fires all that the source has: gear or nature, then the move's, then effects. */
void strike_fire_all(battle *b, trigger when, strike *s);

/* Likewise, but quick to see that there is nothing, as there mostly is. */
static inline void strike_fire(battle *b, trigger when, strike *s)
{
    if ((s->source->triggers & FLAG(when)) || s->move)
        strike_fire_all(b, when, s);
}

/* For a trigger whose target is the owner. */
static inline void unit_trigger(battle *b, unit *u, trigger when)
{
    if (u->triggers & FLAG(when)) {
        strike s = strike_at(u, u, unit_is_hero(u) ? "gear" : creature_of(b, u)->name);
        strike_fire(b, when, &s);
    }
}

/* Works out a blow from its base `power`, deals it, and fires both sides' abilities up to ON_SHOVE
 * and ON_STRUCK. Nothing follows from a blow that is dodged or blocked. */
void strike_land(battle *b, strike *s);
