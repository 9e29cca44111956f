#include "server/practice/things.h"

#include "realtime/entities.h"
#include "server/practice/items.h"

/* The client flies a projectile by itself, so this only corrects its drift. */
enum { CORRECTION_TICKS = 5 };

static int32_t number_of(const bout *b, int id)
{
    return LAST_BOT_ENTITY + b->things.earlier + id;
}

static wire_uuid uuid_for(int32_t number)
{
    wire_uuid uuid = {{'F', 'r', 'a', 'y', 0, 0, 0x40, 0, 0x80}};
    for (int i = 0; i < 4; i++)
        uuid.bytes[sizeof uuid.bytes - 1 - i] = (uint8_t)(number >> 8 * i);
    return uuid;
}

/* The client's arrow slows after a step, and the engine's before the next. */
static vec3 velocity_of(const bout *b, const entity *e)
{
    const projectile_type *arrow = &b->content->realtime.projectiles[ENTITY_ARROW];
    if (e->kind != ENTITY_ARROW)
        return e->velocity;
    return vec3_sub(vec3_scale(e->velocity, arrow->drag), (vec3){0, arrow->gravity, 0});
}

/* A projectile's angles run the other way from a head's. */
static wire_place place_of_thing(const entity *e)
{
    return (wire_place){e->position, .yaw = (float)-yaw_of(e->velocity),
                        .pitch = (float)-pitch_of(e->velocity)};
}

static int32_t thrower_of(const bout *b, const entity *e)
{
    const fighter *owner = pvp_fighter(b->match, e->owner.seat);
    return owner && e->kind != ENTITY_CRYSTAL ? entity_in_seat(b, e->owner.seat) : 0;
}

static void spawn(bout *b, const entity *e)
{
    static const entity_type_id types[] = {
        [ENTITY_POTION] = ENTITY_TYPE_SPLASH_POTION,
        [ENTITY_EXPERIENCE_BOTTLE] = ENTITY_TYPE_EXPERIENCE_BOTTLE,
        [ENTITY_PEARL] = ENTITY_TYPE_ENDER_PEARL,
        [ENTITY_WIND_CHARGE] = ENTITY_TYPE_WIND_CHARGE,
        [ENTITY_ARROW] = ENTITY_TYPE_ARROW,
        [ENTITY_CRYSTAL] = ENTITY_TYPE_END_CRYSTAL,
    };
    int32_t number = number_of(b, e->id);
    send_spawn(b->out, (wire_spawn){number, uuid_for(number), types[e->kind], place_of_thing(e),
                                    velocity_of(b, e), thrower_of(b, e)});
    if (e->kind == ENTITY_POTION) {
        wire_item bottle = wire_item_of(&b->content->realtime, &e->item);
        send_thrown_item(b->out, number, &bottle);
    } else if (e->kind == ENTITY_CRYSTAL) {
        send_crystal_without_base(b->out, number);
    } else if (e->critical) {
        send_arrow_trail(b->out, number);
    }
}

static void correct(bout *b, const entity *e)
{
    if (e->kind == ENTITY_CRYSTAL || e->age_ticks % CORRECTION_TICKS != 0)
        return;
    send_entity_place(b->out, number_of(b, e->id), place_of_thing(e));
    send_velocity(b->out, number_of(b, e->id), velocity_of(b, e));
}

/* Both lists are oldest first, and a step ends with none in the pool that is gone. */
void things_mirror(bout *b)
{
    const surroundings *around = pvp_surroundings(b->match);
    shown_things *shown = &b->things;
    int kept = 0;
    for (int i = 0; i < shown->count; i++) {
        if (kept < around->entity_count && around->entities[kept].id == shown->ids[i])
            correct(b, &around->entities[kept++]);
        else
            send_entity_removal(b->out, number_of(b, shown->ids[i]));
    }
    for (int i = kept; i < around->entity_count; i++)
        spawn(b, &around->entities[i]);
    shown->count = around->entity_count;
    for (int i = 0; i < shown->count; i++)
        shown->ids[i] = around->entities[i].id;
}

void things_clear(bout *b)
{
    const int32_t enough_to_start_over = 1 << 30;
    shown_things *shown = &b->things;
    for (int i = 0; i < shown->count; i++)
        send_entity_removal(b->out, number_of(b, shown->ids[i]));
    shown->count = 0;
    shown->earlier =
        (shown->earlier + pvp_surroundings(b->match)->last_entity_id) % enough_to_start_over;
}

const entity *things_find_crystal(const bout *b, int32_t number)
{
    const surroundings *around = pvp_surroundings(b->match);
    for (const entity *e = around->entities; e < around->entities + around->entity_count; e++)
        if (is_crystal(e) && number_of(b, e->id) == number)
            return e;
    return NULL;
}
