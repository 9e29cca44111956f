#include "server/scene/things.h"

#include "realtime/entities.h"
#include "server/scene/items.h"

/* The client flies a projectile by itself, so this only corrects its drift. */
enum { CORRECTION_TICKS = 5 };

enum { THING_NUMBERS = FIRST_GAME_ENTITY - FIRST_THING_ENTITY };

static int32_t number_of(const viewer *v, int id)
{
    return FIRST_THING_ENTITY + (int32_t)(((int64_t)v->scene->earlier_things + id) % THING_NUMBERS);
}

/* The client's arrow slows after a step, and the engine's before the next. */
static vec3 velocity_of(const viewer *v, const entity *e)
{
    const projectile_type *arrow = &viewer_content(v)->projectiles[ENTITY_ARROW];
    if (e->kind != ENTITY_ARROW)
        return e->velocity;
    return vec3_sub(vec3_scale(e->velocity, arrow->drag), (vec3){0, arrow->gravity, 0});
}

/* A projectile's angles run the other way from a head's. */
static wire_place place_of_thing(const entity *e)
{
    look_angles course = angles_of(e->velocity);
    return (wire_place){e->position, .yaw = (float)-course.yaw, .pitch = (float)-course.pitch};
}

static int32_t thrower_of(const viewer *v, const entity *e)
{
    bool is_known = e->kind != ENTITY_CRYSTAL && world_find(&v->scene->world, e->owner) &&
                    viewer_sees(v, e->owner.seat);
    return is_known ? viewer_number_of(v, e->owner.seat) : 0;
}

static void spawn(viewer *v, const entity *e)
{
    static const entity_type_id types[] = {
        [ENTITY_POTION] = ENTITY_TYPE_SPLASH_POTION,
        [ENTITY_EXPERIENCE_BOTTLE] = ENTITY_TYPE_EXPERIENCE_BOTTLE,
        [ENTITY_PEARL] = ENTITY_TYPE_ENDER_PEARL,
        [ENTITY_WIND_CHARGE] = ENTITY_TYPE_WIND_CHARGE,
        [ENTITY_ARROW] = ENTITY_TYPE_ARROW,
        [ENTITY_CRYSTAL] = ENTITY_TYPE_END_CRYSTAL,
    };
    int32_t number = number_of(v, e->id);
    send_spawn(v->out, (wire_spawn){number, numbered_uuid(number), types[e->kind],
                                    place_of_thing(e), velocity_of(v, e), thrower_of(v, e)});
    if (e->kind == ENTITY_POTION) {
        wire_item bottle = wire_item_of(viewer_content(v), &e->item);
        send_thrown_item(v->out, number, &bottle);
    } else if (e->kind == ENTITY_CRYSTAL) {
        send_crystal_without_base(v->out, number);
    } else if (e->critical) {
        send_arrow_trail(v->out, number);
    }
}

static void correct(viewer *v, const entity *e)
{
    if (e->kind == ENTITY_CRYSTAL || e->age_ticks % CORRECTION_TICKS != 0)
        return;
    send_entity_place(v->out, number_of(v, e->id), place_of_thing(e));
    send_velocity(v->out, number_of(v, e->id), velocity_of(v, e));
}

/* Both lists are oldest first, and a step ends with none in the pool that is gone. */
void things_mirror(viewer *v)
{
    const surroundings *around = v->scene->world.around;
    shown_things *shown = &v->things;
    if (shown->count == 0 && around->entity_count == 0)
        return;
    shown_things was = *shown;
    int next = 0;
    shown->count = 0;
    for (const entity *e = around->entities; e < around->entities + around->entity_count; e++) {
        if (!viewer_is_near(v, e->position))
            continue;
        while (next < was.count && was.ids[next] < e->id)
            send_entity_removal(v->out, number_of(v, was.ids[next++]));
        bool is_known = next < was.count && was.ids[next] == e->id;
        next += is_known;
        shown->ids[shown->count++] = e->id;
        (is_known ? correct : spawn)(v, e);
    }
    while (next < was.count)
        send_entity_removal(v->out, number_of(v, was.ids[next++]));
}

void things_clear(viewer *v)
{
    shown_things *shown = &v->things;
    for (int i = 0; i < shown->count; i++)
        send_entity_removal(v->out, number_of(v, shown->ids[i]));
    shown->count = 0;
}

void things_renumber(scene *s)
{
    s->earlier_things =
        (int32_t)(((int64_t)s->earlier_things + s->world.around->last_entity_id) % THING_NUMBERS);
}

const entity *things_find_crystal(const viewer *v, int32_t number)
{
    const surroundings *around = v->scene->world.around;
    for (const entity *e = around->entities; e < around->entities + around->entity_count; e++)
        if (is_crystal(e) && number_of(v, e->id) == number)
            return e;
    return NULL;
}
