/* What a mob wants: to graze, to fight, to flee or to go home. */
#include "mmo/realm/gait.h"

#include "realtime/body.h"
#include "realtime/collision.h"
#include "realtime/crowd.h"
#include "realtime/damage.h"

enum {
    SHORTEST_REST_TICKS = 30,
    LONGEST_REST_TICKS = 160,
    STROLL_TICKS = 120,
    FLEE_TICKS = 80,
    RETURN_TICKS = 300, /* after which it is simply put back */
    HEAL_EVERY_TICKS = 10,
    LOYAL_TICKS = 60, /* before it turns from one attacker to another */
};

static const double stroll_blocks = 7;
static const double rally_blocks = 10;
static const double home_blocks = 2;
static const float heal_share = 0.1F;

static bool is_sanctuary(const world *w, vec3 at)
{
    const mmo_map *map = &mmo_layer_of(w)->map;
    return map->place_at(map->land, at).rules & (MMO_SAFE_ZONE | MMO_NO_PVE);
}

bool mob_may_fight(const herd *h, const fighter *mob, const fighter *foe)
{
    return foe && is_alive(foe) && foe->team != mob->team &&
           !is_sanctuary(h->world, foe->body.position);
}

static void turn_to(mob_mind *m, mob_mood mood, int give_up_tick)
{
    m->mood = mood;
    m->give_up_tick = give_up_tick;
    m->think_tick = m->path_tick = m->wake_tick = 0;
    m->goes_straight = false;
    m->path.count = m->path.next = 0;
}

void mob_provoke(const herd *h, const fighter *mob, const fighter *foe)
{
    mob_mind *m = mind_of_mob(h, mob);
    mob_temper temper = kind_of_mob(h, mob)->temper;
    int now = world_now(h->world);
    if (m->mood == MOOD_ASLEEP || m->mood == MOOD_RETURNING || temper == TEMPER_INERT)
        return;
    m->foe = foe->id;
    m->turn_tick = now + LOYAL_TICKS;
    if (temper == TEMPER_PASSIVE)
        turn_to(m, MOOD_FLEEING, now + FLEE_TICKS);
    else
        turn_to(m, MOOD_FIGHTING, now + PATIENCE_TICKS);
}

static bool is_at_ease(const mob_mind *m)
{
    return m->mood == MOOD_IDLE || m->mood == MOOD_WANDERING;
}

/* Sneaking halves the distance at which one is seen. */
void mobs_notice(const herd *h, const fighter *intruder)
{
    const world *w = h->world;
    const body *b = &intruder->body;
    if (!is_alive(intruder) || is_sanctuary(w, b->position))
        return;
    double farthest_sight = 0;
    for (size_t i = 0; i < h->kinds.count; i++)
        farthest_sight = greater(farthest_sight, h->kinds.items[i].sight_blocks);
    nearby found;
    fighters_near(w, box_around(b->position, farthest_sight), &found);
    for (const fighter *f; (f = next_seated(&found));) {
        const mob_mind *m = &h->state->minds[f - w->state->fighters];
        if (!is_at_ease(m) || !is_alive(f) || f->team == intruder->team)
            continue;
        const mob_kind *kind = kind_of_mob(h, f);
        if (kind->temper == TEMPER_HOSTILE &&
            vec3_distance(f->body.position, b->position) <=
                kind->sight_blocks * (b->sneaking ? 0.5 : 1) &&
            flat_length(vec3_sub(b->position, m->home)) < m->leash_blocks &&
            line_is_clear(w->terrain, body_eye(&f->body), body_eye(b)))
            mob_provoke(h, f, intruder);
    }
}

static void rally_its_kind(const mob_turn *t, const fighter *foe)
{
    nearby found;
    fighters_near(t->world, box_around(t->self->body.position, rally_blocks), &found);
    for (const fighter *f; (f = next_nearby(&found));) {
        const mob_mind *m = mind_of_mob(t->herd, f);
        if (is_at_ease(m) && m->kind == t->mind->kind && f->team == t->self->team &&
            vec3_distance(f->body.position, t->self->body.position) <= rally_blocks)
            mob_provoke(t->herd, f, foe);
    }
}

static void answer_blow(mob_turn *t)
{
    mob_mind *m = t->mind;
    const fighter *attacker = world_find(t->world, t->self->last_attacker);
    if (!mob_may_fight(t->herd, t->self, attacker))
        return;
    bool is_foe = m->foe.seat == attacker->id.seat;
    if (m->mood == MOOD_FIGHTING && (is_foe || t->now < m->turn_tick))
        return;
    if (is_at_ease(m) && t->kind->temper != TEMPER_HOSTILE)
        rally_its_kind(t, attacker);
    mob_provoke(t->herd, t->self, attacker);
}

/* The nearest within so many blocks, or NULL. */
static const fighter *nearest_foe(const mob_turn *t, double blocks)
{
    const fighter *nearest = NULL;
    nearby found;
    fighters_near(t->world, box_around(t->self->body.position, blocks), &found);
    for (const fighter *f; (f = next_nearby(&found));) {
        double distance = vec3_distance(f->body.position, t->self->body.position);
        if (f->team != t->self->team && distance < blocks && mob_may_fight(t->herd, t->self, f)) {
            nearest = f;
            blocks = distance;
        }
    }
    return nearest;
}

static void rest(mob_turn *t)
{
    turn_to(t->mind, MOOD_IDLE, 0);
    t->mind->wake_tick = t->now + SHORTEST_REST_TICKS +
                         random_below(&t->mind->random, LONGEST_REST_TICKS - SHORTEST_REST_TICKS);
}

static bool is_dry(const terrain *land, vec3 at)
{
    return terrain_at_point(land, (vec3){at.x, at.y - 0.5, at.z})->medium != MEDIUM_WATER;
}

/* Tries one place that is a straight walk away. */
static bool set_out(mob_turn *t, vec3 around, double blocks)
{
    mob_mind *m = t->mind;
    const body *b = &t->self->body;
    vec3 goal = {around.x + random_between(&m->random, -blocks, blocks), b->position.y, 0};
    goal.z = around.z + random_between(&m->random, -blocks, blocks);
    goal.y =
        mob_footing(t->world->terrain, b, floor_to_int(goal.x), floor_to_int(goal.z), goal.y + 1);
    if (isnan(goal.y) || !is_dry(t->world->terrain, goal) || is_sanctuary(t->world, goal) ||
        !mob_way_is_straight(t->world->terrain, b, goal))
        return false;
    m->goal = goal;
    m->goes_straight = true;
    return true;
}

static void idle(mob_turn *t)
{
    mob_mind *m = t->mind;
    if (t->now < m->wake_tick)
        return;
    if (flat_length(vec3_sub(t->self->body.position, m->home)) > 2 * stroll_blocks &&
        m->leash_blocks > 0) {
        turn_to(m, MOOD_RETURNING, t->now + RETURN_TICKS);
        return;
    }
    turn_to(m, MOOD_WANDERING, t->now + STROLL_TICKS);
    if (kind_is_boss(t->kind) || !set_out(t, m->home, stroll_blocks))
        rest(t);
}

/* Forward on every other tick is an amble. */
static void wander(mob_turn *t)
{
    if (t->now >= t->mind->give_up_tick || !mob_walk(t))
        rest(t);
    else if (t->now % 2 && t->self->body.on_ground && !t->self->body.against_wall)
        t->keys &= ~(unsigned)KEY_FORWARD;
}

static void flee(mob_turn *t)
{
    const double bolt_blocks = 6;
    mob_mind *m = t->mind;
    const fighter *foe = world_find(t->world, m->foe);
    if (!foe || t->now >= m->give_up_tick) {
        rest(t);
    } else if (!mob_walk(t)) {
        vec3 away = vec3_unit(vec3_sub(t->self->body.position, foe->body.position));
        set_out(t, vec3_add(t->self->body.position, vec3_scale(away, bolt_blocks)),
                bolt_blocks / 2);
    }
}

static bool is_within_leash(const mob_mind *m, const fighter *f)
{
    return m->leash_blocks == 0 ||
           flat_length(vec3_sub(f->body.position, m->home)) <= m->leash_blocks;
}

static void fight(mob_turn *t)
{
    mob_mind *m = t->mind;
    const fighter *foe = world_find(t->world, m->foe);
    bool has_home = m->leash_blocks > 0;
    bool foe_is_gone = !foe || !is_alive(foe) ||
                       (t->now >= m->think_tick && !mob_may_fight(t->herd, t->self, foe)) ||
                       (kind_is_boss(t->kind) && !is_within_leash(m, foe));
    if (foe_is_gone) {
        foe = nearest_foe(t, !has_home               ? WORLD_RADIUS
                             : kind_is_boss(t->kind) ? 2 * m->leash_blocks
                                                     : t->kind->sight_blocks);
        foe = foe && is_within_leash(m, foe) ? foe : NULL;
        m->foe = foe ? foe->id : (fighter_id){0};
    }
    bool is_weary = has_home && !kind_is_boss(t->kind) &&
                    (t->now >= m->give_up_tick || !is_within_leash(m, t->self));
    if (foe && !is_weary) {
        if (!m->boss.slam_tick && !m->boss.leaping)
            mob_fight(t, foe);
    } else if (has_home) {
        turn_to(m, MOOD_RETURNING, t->now + RETURN_TICKS);
    } else {
        rest(t);
    }
}

/* So one who cannot be reached, or who runs, wins nothing by it. */
static void go_home(mob_turn *t, fighter *self)
{
    mob_mind *m = t->mind;
    if (t->now % HEAL_EVERY_TICKS == 0)
        heal(t->world, self, self->max_health * heal_share);
    if (t->now >= m->give_up_tick)
        world_teleport(t->world, self, m->home);
    if (vec3_distance(self->body.position, m->home) <= home_blocks) {
        heal(t->world, self, self->max_health);
        rest(t);
    } else if (!mob_walk(t) || (self->body.against_wall && t->now >= m->path_tick)) {
        mob_head_for(t, m->home);
    }
}

static void decide(const herd *h, fighter *self, mob_mind *m)
{
    mob_turn t = {h,
                  h->world,
                  self,
                  &h->kinds.items[m->kind],
                  m,
                  world_now(h->world),
                  .yaw = self->body.yaw,
                  .pitch = self->body.pitch};
    if (t.kind->temper == TEMPER_INERT)
        return;
    if (was_just_hit(self))
        answer_blow(&t);
    if (m->leash_blocks == 0 && t.kind->temper == TEMPER_HOSTILE && is_at_ease(m)) {
        const fighter *foe = nearest_foe(&t, WORLD_RADIUS);
        if (foe)
            mob_provoke(h, self, foe);
    }
    switch (m->mood) {
    case MOOD_WANDERING:
        wander(&t);
        break;
    case MOOD_FIGHTING:
        fight(&t);
        break;
    case MOOD_FLEEING:
        flee(&t);
        break;
    case MOOD_RETURNING:
        go_home(&t, self);
        break;
    default:
        idle(&t);
    }
    mob_send(&t);
}

void mobs_decide(const herd *h)
{
    world_state *state = h->world->state;
    for (int seat = 0; seat < state->seats_used; seat++) {
        fighter_prefetch(h->world->terrain, &state->fighters[seat],
                         state->fighters + state->seats_used);
        if (h->state->minds[seat].mood != MOOD_ASLEEP && is_alive(&state->fighters[seat]))
            decide(h, &state->fighters[seat], &h->state->minds[seat]);
    }
}
