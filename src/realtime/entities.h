/* The pool of projectiles and crystals. A pointer into it lasts until the projectiles next move. */
#pragma once

#include "realtime/world.h"

box entity_box(const entity *e);

static inline bool is_crystal(const entity *e)
{
    return e->kind == ENTITY_CRYSTAL && !e->gone;
}

static inline bool is_bottle(entity_kind kind)
{
    return kind == ENTITY_POTION || kind == ENTITY_EXPERIENCE_BOTTLE;
}

static inline bool has_pierced(const entity *e, int seat)
{
    for (int i = 0; i < e->pierced_count; i++)
        if (e->pierced[i] == seat)
            return true;
    return false;
}

static inline bool has_room_for_entity(const world *w)
{
    return w->around->entity_count < w->around->entity_capacity;
}

/* Gives it an id, and reports it. There must be room. */
void add_entity(const world *w, entity fresh);
void remove_entity(const world *w, entity *e);

/* Drops those that are gone from the pool. */
void sweep_up_entities(const world *w);

/* Either may be NULL. */
entity *find_entity(const world *w, int id);
entity *nearest_crystal(const world *w, vec3 to);
