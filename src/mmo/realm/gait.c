#include "mmo/realm/gait.h"

#include "realtime/collision.h"
#include "realtime/crowd.h"
#include "realtime/projectiles.h"

enum { PATH_TICKS = 20, THINK_TICKS = 8, SIDESTEP_TICKS = 5, RAISE_ARM_TICKS = 6 };

static const double least_turn_degrees = 4;
static const double arrived_blocks = 0.4;
static const double longest_straight_blocks = 24;

static void face(mob_turn *t, vec3 point)
{
    vec3 line = vec3_sub(point, t->self->body.position);
    if (flat_dot(line, line) < 1e-6)
        return;
    /* Most ticks need no turn worth the name, and so no command. */
    float yaw = (float)yaw_of(line);
    if (fabs(wrap_degrees(yaw - t->yaw)) > least_turn_degrees)
        t->yaw = yaw;
}

/* ---- Legs ---- */

void mob_head_for(mob_turn *t, vec3 goal)
{
    mob_mind *m = t->mind;
    const body *b = &t->self->body;
    m->goal = goal;
    m->goes_straight = flat_length(vec3_sub(goal, b->position)) <= longest_straight_blocks &&
                       mob_way_is_straight(t->world->terrain, b, goal);
    if (m->goes_straight) {
        m->path.count = m->path.next = 0;
    } else if (t->now >= m->path_tick) {
        m->path = mob_find_path(t->world->terrain, b, goal);
        int wait_ticks = m->path.falls_short ? 2 * PATH_TICKS : PATH_TICKS;
        m->path_tick = t->now + wait_ticks + random_below(&m->random, PATH_TICKS / 2);
    }
}

static bool next_point(mob_turn *t, vec3 *point)
{
    mob_path *path = &t->mind->path;
    vec3 feet = t->self->body.position;
    *point = t->mind->goal;
    if (t->mind->goes_straight)
        return flat_length(vec3_sub(*point, feet)) > arrived_blocks;
    for (; path->next < path->count; path->next++) {
        *point = (vec3){path->turns[path->next].x + 0.5, 0, path->turns[path->next].z + 0.5};
        if (flat_length(vec3_sub(*point, feet)) > arrived_blocks)
            return true;
    }
    return false;
}

bool mob_walk(mob_turn *t)
{
    vec3 point;
    if (!next_point(t, &point))
        return false;
    face(t, point);
    t->pitch = 0;
    t->keys |= KEY_FORWARD | (t->self->body.against_wall ? KEY_JUMP : 0);
    return true;
}

/* Only where the next step that way is safe. */
static void step_aside(mob_turn *t, input_key key, float turn_degrees)
{
    const body *b = &t->self->body;
    cell next = cell_at(vec3_add(b->position, yaw_direction(t->yaw + turn_degrees)));
    if (fabs(mob_footing(t->world->terrain, b, next.x, next.z, b->position.y) - b->position.y) <=
        1.2)
        t->keys |= key | (b->against_wall ? KEY_JUMP : 0);
}

/* Bodies do not push each other, so the later of two that overlap makes way. */
static bool is_crowded(const mob_turn *t)
{
    box own = body_box(&t->self->body);
    nearby found;
    fighters_near(t->world, own, &found);
    for (const fighter *f; (f = next_nearby(&found)) && f != t->self;)
        if (is_creature(f) && boxes_overlap(own, body_box(&f->body)))
            return true;
    return false;
}

/* ---- Arms ---- */

static vec3 middle_of(const body *b)
{
    box space = body_box(b);
    return vec3_scale(vec3_add(space.min, space.max), 0.5);
}

void mob_aim_arrow(const world *w, body *eyes, vec3 target, double speed)
{
    double ticks = vec3_distance(target, body_eye(eyes)) / speed;
    target.y += w->content->projectiles[ENTITY_ARROW].gravity * ticks * ticks / 2;
    look_at_point(eyes, target);
}

/* A bottle is slow enough that its arc is best found by trying. */
static void aim_bottle(const mob_turn *t, body *eyes, vec3 target, double speed)
{
    look_at_point(eyes, target);
    body tried = *eyes;
    double least = INFINITY;
    for (int pitch = -30; pitch <= 45; pitch += 15) {
        tried.pitch = (float)pitch;
        entity bottle = projectile_from(t->self, &tried, ENTITY_POTION, speed);
        double miss = vec3_distance(foresee_landing(t->world, bottle, 40).at, target);
        if (miss < least) {
            least = miss;
            eyes->pitch = tried.pitch;
        }
    }
}

static void take_aim(mob_turn *t, const item_type *weapon, const fighter *foe)
{
    body eyes = t->self->body;
    if (weapon->kind == ITEM_BOW)
        mob_aim_arrow(t->world, &eyes, middle_of(&foe->body), weapon->launch_speed);
    else if (weapon->kind == ITEM_SPLASH_POTION)
        aim_bottle(t, &eyes, foe->body.position, weapon->launch_speed);
    else
        look_at_point(&eyes, middle_of(&foe->body));
    double error = t->kind->aim_error_degrees;
    t->yaw = eyes.yaw + (float)(error * random_bell(&t->mind->random));
    t->pitch = (float)clamp(eyes.pitch + error / 2 * random_bell(&t->mind->random), -90, 90);
}

static void rest_after_attack(mob_turn *t)
{
    t->mind->attack_tick = t->now + t->kind->attack_ticks;
    t->mind->give_up_tick = t->now + PATIENCE_TICKS;
}

static void shoot(mob_turn *t, const item_type *weapon, const fighter *foe)
{
    if (t->now < t->mind->attack_tick)
        return;
    if (weapon->kind == ITEM_BOW && t->self->use.ticks < weapon->use_ticks) {
        t->keys |= KEY_USE;
        return;
    }
    take_aim(t, weapon, foe);
    t->clicks = weapon->kind != ITEM_BOW;
    t->click = (command){.type = COMMAND_USE};
    rest_after_attack(t);
}

static void fight_from_afar(mob_turn *t, const item_type *weapon, const fighter *foe, double gap)
{
    const double too_near_share = 0.35;
    bool is_drawing = t->self->use.hand != NO_HAND;
    if (!t->mind->sees_foe || gap > t->kind->reach_blocks + (is_drawing ? 4 : 0)) {
        mob_walk(t);
        return;
    }
    face(t, foe->body.position);
    if (gap < too_near_share * t->kind->reach_blocks)
        step_aside(t, KEY_BACK, 180);
    shoot(t, weapon, foe);
}

/* Its arm takes a moment to come up, so one who strikes first and steps back is not hit. */
static void fight_hand_to_hand(mob_turn *t, const fighter *foe, double gap)
{
    const double pounce_blocks = 3;
    mob_mind *m = t->mind;
    const body *b = &t->self->body;
    if (gap > 0.6 * t->kind->reach_blocks || !m->sees_foe) {
        if (!mob_walk(t))
            face(t, foe->body.position);
    } else {
        face(t, foe->body.position);
    }
    if (t->kind->pounces && m->goes_straight && b->on_ground && gap > t->kind->reach_blocks &&
        gap < pounce_blocks)
        t->keys |= KEY_SPRINT | KEY_JUMP;
    else if (b->sprinting && b->on_ground)
        t->keys &= ~(unsigned)KEY_FORWARD; /* which ends the sprint of a pounce */
    if (gap > t->kind->reach_blocks + 1)
        m->attack_tick = (int)greater(m->attack_tick, t->now + RAISE_ARM_TICKS);
    if (gap > t->kind->reach_blocks || t->now < m->attack_tick ||
        !line_is_clear(t->world->terrain, body_eye(b), body_eye(&foe->body)))
        return;
    t->clicks = true;
    t->click = (command){COMMAND_HIT, .target = foe->id};
    rest_after_attack(t);
}

static void think(mob_turn *t, const fighter *foe, double gap, bool shoots)
{
    const double crowding_blocks = 5;
    mob_mind *m = t->mind;
    m->think_tick = t->now + THINK_TICKS;
    m->sees_foe = gap < 2 * longest_straight_blocks &&
                  line_is_clear(t->world->terrain, body_eye(&t->self->body), body_eye(&foe->body));
    if (!shoots || !m->sees_foe || gap > t->kind->reach_blocks)
        mob_head_for(t, foe->body.position);
    if ((gap < crowding_blocks || shoots) && is_crowded(t))
        m->sidestep_end_tick = t->now + SIDESTEP_TICKS;
}

void mob_fight(mob_turn *t, const fighter *foe)
{
    mob_mind *m = t->mind;
    const item_type *weapon = type_of(t->world->content, held_stack(t->self));
    bool shoots = weapon->kind == ITEM_BOW || weapon->kind == ITEM_SPLASH_POTION ||
                  weapon->kind == ITEM_WIND_CHARGE;
    double gap = box_gap(body_box(&t->self->body), body_box(&foe->body));
    if (t->now >= m->think_tick)
        think(t, foe, gap, shoots);
    m->goal = foe->body.position;
    if (shoots)
        fight_from_afar(t, weapon, foe, gap);
    else
        fight_hand_to_hand(t, foe, gap);
    bool goes_left = t->self->id.seat % 2;
    if (t->now < m->sidestep_end_tick)
        step_aside(t, goes_left ? KEY_LEFT : KEY_RIGHT, goes_left ? -90 : 90);
}

void mob_send(const mob_turn *t)
{
    const fighter *self = t->self;
    bool afloat = body_is_in(&self->body, MEDIUM_WATER) || body_is_in(&self->body, MEDIUM_LAVA);
    uint8_t keys = (uint8_t)(t->keys | (afloat ? KEY_JUMP : 0));
    if (keys != self->keys || t->yaw != self->body.yaw || t->pitch != self->body.pitch)
        inbox_add(t->world->inbox, seat_of(self),
                  &(command){COMMAND_STEER, keys, .look = {t->yaw, t->pitch}});
    if (t->clicks)
        inbox_add(t->world->inbox, seat_of(self), &t->click);
}
