#include "realtime/entities.h"

box entity_box(const entity *e)
{
    static const double sizes[] = {
        [ENTITY_POTION] = 0.25, [ENTITY_PEARL] = 0.25, [ENTITY_WIND_CHARGE] = 0.3125,
        [ENTITY_ARROW] = 0.5,   [ENTITY_CRYSTAL] = 2,  [ENTITY_EXPERIENCE_BOTTLE] = 0.25,
    };
    double half = sizes[e->kind] / 2;
    return box_moved((box){{-half, 0, -half}, {half, 2 * half, half}}, e->position);
}

static void report(const world *w, fray_event_type type, const entity *e)
{
    world_report(w, type, world_find(w, e->owner), NULL)->entity =
        (fray_entity_event){entity_name(e->kind), e->position, e->id};
}

void add_entity(const world *w, entity fresh)
{
    w->around->crystal_count += is_crystal(&fresh);
    w->around->pearl_count += fresh.kind == ENTITY_PEARL;
    fresh.id = ++w->around->last_entity_id;
    w->around->entities[w->around->entity_count++] = fresh;
    report(w, FRAY_EVENT_SPAWN, &fresh);
}

void remove_entity(const world *w, entity *e)
{
    w->around->crystal_count -= is_crystal(e);
    w->around->pearl_count -= e->kind == ENTITY_PEARL && !e->gone;
    e->gone = true;
    report(w, FRAY_EVENT_DESPAWN, e);
}

void sweep_up_entities(const world *w)
{
    surroundings *around = w->around;
    int kept = 0;
    for (int i = 0; i < around->entity_count; i++)
        if (!around->entities[i].gone)
            around->entities[kept++] = around->entities[i];
    around->entity_count = kept;
}

entity *find_entity(const world *w, int id)
{
    surroundings *around = w->around;
    for (entity *e = around->entities; e < around->entities + around->entity_count; e++)
        if (e->id == id && !e->gone)
            return e;
    return NULL;
}

entity *nearest_crystal(const world *w, vec3 to)
{
    surroundings *around = w->around;
    entity *nearest = NULL;
    for (entity *e = around->entities; e < around->entities + around->entity_count; e++)
        if (is_crystal(e) &&
            (!nearest || vec3_distance(e->position, to) < vec3_distance(nearest->position, to)))
            nearest = e;
    return nearest;
}
