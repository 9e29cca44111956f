#include "realtime/projectiles.h"

#include "realtime/crowd.h"
#include "realtime/entities.h"
#include "realtime/impacts.h"

/* Long enough for anything that falls to come down. A wind charge never does. */
enum { LONGEST_FLIGHT_TICKS = 600, LONGEST_CREATURE_FLIGHT_TICKS = 60 };

#define WIDEST_MARGIN 0.3

static const double below_eye_blocks = 0.1;
static const float potion_lift_degrees = 20;

static vec3 aim_of(const body *from, entity_kind kind)
{
    vec3 aim = look_direction(from->yaw, from->pitch);
    if (is_bottle(kind))
        aim.y = -game_sine_cosine(from->pitch - potion_lift_degrees).sine;
    return vec3_unit(aim);
}

entity projectile_from(const fighter *owner, const body *from, entity_kind kind, double speed)
{
    vec3 carried = from->last_move;
    if (from->on_ground)
        carried.y = 0;
    /* A client may report a move of any length, and the work of a step grows with the speed. */
    const box fastest = {{-10, -10, -10}, {10, 10, 10}};
    entity e = {.position = body_eye(from), .kind = kind, .owner = owner->id};
    e.position.y -= kind == ENTITY_WIND_CHARGE ? 0 : below_eye_blocks;
    e.velocity =
        vec3_add(vec3_scale(aim_of(from, kind), speed), box_nearest_point(fastest, carried));
    return e;
}

static double triangular(random_stream *random, double most)
{
    double first = random_unit(random);
    return most * (first - random_unit(random));
}

void launch(const world *w, const fighter *owner, entity_kind kind, item_stack item, double speed,
            bool critical)
{
    entity e = projectile_from(owner, &owner->body, kind, speed);
    double most = w->content->projectiles[kind].spread * speed;
    e.velocity.x += triangular(&w->state->random, most);
    e.velocity.y += triangular(&w->state->random, most);
    e.velocity.z += triangular(&w->state->random, most);
    e.item = item;
    e.item.count = 1;
    e.critical = critical;
    double fastest = type_of(w->content, &item)->launch_speed;
    if (w->hooks && fastest > 0)
        e.draw = (float)(speed / fastest);
    add_entity(w, e);
}

double projectile_margin(const entity *e)
{
    return clamp((e->age_ticks - 2) / 20.0, 0, WIDEST_MARGIN);
}

/* A thrown thing slows and falls before it moves. An arrow moves first. */
static void begin_step(const world *w, entity *e)
{
    const projectile_type *type = &w->content->projectiles[e->kind];
    bool wet = terrain_at_point(w->terrain, e->position)->medium == MEDIUM_WATER;
    double drag = wet ? type->water_drag : type->drag;
    if (e->kind != ENTITY_ARROW) {
        e->velocity.y -= type->gravity;
        e->velocity = vec3_scale(e->velocity, drag);
    } else if (e->age_ticks > 0) {
        e->velocity = vec3_scale(e->velocity, drag);
        e->velocity.y -= type->gravity;
    }
    e->age_ticks++;
}

static vec3 along_step(const entity *e, double time)
{
    return vec3_add(e->position, vec3_scale(e->velocity, time));
}

landing foresee_landing(const world *w, entity flying, int most_ticks)
{
    landing found = {.at = flying.position, .before = flying.position};
    while (!found.lands && found.ticks < most_ticks) {
        begin_step(w, &flying);
        block_hit hit = pick_block(w->terrain, flying.position, flying.velocity, PICK_SOLID);
        found =
            (landing){hit.found, found.ticks + 1, along_step(&flying, hit.time), flying.position};
        flying.position = found.at;
    }
    return found;
}

static double time_to(const entity *e, box target)
{
    double margin = projectile_margin(e);
    return ray_entry(e->position, e->velocity, box_grown(target, (vec3){margin, margin, margin}));
}

static bool can_meet(const entity *e, const entity *other)
{
    bool is_catch = (e->kind == ENTITY_PEARL && other->kind == ENTITY_WIND_CHARGE) ||
                    (e->kind == ENTITY_WIND_CHARGE && other->kind == ENTITY_PEARL);
    return is_crystal(other) || (is_catch && !other->gone);
}

static impact first_impact(const world *w, const entity *e, const fighter *owner)
{
    impact first = {.block = pick_block(w->terrain, e->position, e->velocity, PICK_SOLID)};
    double soonest = first.block.time;
    const vec3 margin = {WIDEST_MARGIN, WIDEST_MARGIN, WIDEST_MARGIN};
    nearby found;
    fighters_near(w, box_grown(box_along(e->position, e->velocity), margin), &found);
    for (fighter *f; (f = next_nearby(&found));) {
        if ((f == owner && !e->left_owner) || has_pierced(e, seat_of(f)) || is_spared_by(f, owner))
            continue;
        double time = time_to(e, body_box(&f->body));
        if (time < soonest) {
            soonest = time;
            first = (impact){.victim = f};
        }
    }
    bool may_meet =
        w->around->crystal_count > 0 || (w->around->pearl_count > 0 && e->kind != ENTITY_ARROW);
    for (int i = 0; may_meet && i < w->around->entity_count; i++) {
        entity *other = &w->around->entities[i];
        double time = can_meet(e, other) ? time_to(e, entity_box(other)) : INFINITY;
        if (time < soonest) {
            soonest = time;
            first = (impact){.other = other};
        }
    }
    first.at = along_step(e, soonest);
    return first;
}

static bool is_lost(const entity *e, const fighter *owner)
{
    bool orphaned = e->kind == ENTITY_PEARL && !(owner && is_alive(owner));
    bool is_spent = e->age_ticks >= LONGEST_CREATURE_FLIGHT_TICKS &&
                    (e->age_ticks >= LONGEST_FLIGHT_TICKS || (owner && is_creature(owner)));
    return orphaned || is_spent || e->position.y < WORLD_MIN_Y - 64 ||
           fabs(e->position.x) > WORLD_RADIUS || fabs(e->position.z) > WORLD_RADIUS;
}

static void fly(const world *w, entity *e)
{
    const fighter *owner = world_find(w, e->owner);
    if (is_lost(e, owner)) {
        remove_entity(w, e);
        return;
    }
    box near = box_grown(entity_box(e), (vec3){1, 1, 1});
    e->left_owner |= !owner || !boxes_overlap(near, body_box(&owner->body));
    begin_step(w, e);
    impact met = first_impact(w, e, owner);
    /* A piercing arrow goes on, and may meet another in the same step. */
    while ((met.block.found || met.victim || met.other) && !e->gone) {
        if (e->pierced_count > 0 && !world_has_room(w))
            return;
        strike_home(w, e, &met);
        if (!e->gone)
            met = first_impact(w, e, owner);
    }
    e->position = met.at;
}

/* In a tick so busy that an event could be lost, the rest hang in the air until the next. */
void projectiles_tick(const world *w)
{
    for (int i = 0; i < w->around->entity_count && world_has_room(w); i++) {
        entity *e = &w->around->entities[i];
        if (!e->gone && e->kind != ENTITY_CRYSTAL)
            fly(w, e);
    }
    sweep_up_entities(w);
}
