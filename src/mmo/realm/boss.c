/* A boss's phases and moves. Between them it fights as any mob does. */
#include "mmo/realm/gait.h"

#include "realtime/crowd.h"
#include "realtime/damage.h"
#include "realtime/effects.h"
#include "realtime/entities.h"
#include "realtime/knockback.h"
#include "realtime/projectiles.h"

#include <stdio.h>

static const double sight_blocks = 40;

typedef struct boss_turn {
    const herd *herd;
    const world *world;
    fighter *self;
    const boss_plan *plan;
    boss_mind *mind;
} boss_turn;

static void announce(const boss_turn *t, const char *name)
{
    world_report(t->world, FRAY_EVENT_TECHNIQUE, t->self, NULL)->technique = name;
}

static void wind_up(const boss_turn *t)
{
    t->mind->slam_tick = world_now(t->world) + t->plan->wind_up_ticks;
    announce(t, "wind-up");
}

static void slam(const boss_turn *t)
{
    const double lift = 0.45;
    const world *w = t->world;
    vec3 centre = t->self->body.position;
    float force = (float)t->plan->slam_force;
    blow hit = {CAUSE_SWEEP, attack_damage_of(w->content, t->self) * force, t->self,
                .force = force};
    t->mind->slam_tick = 0;
    announce(t, "slam");
    nearby found;
    fighters_near(w, box_around(centre, t->plan->slam_blocks), &found);
    for (fighter *f; (f = next_nearby(&found)) && world_has_room(w);) {
        vec3 away = vec3_sub(f->body.position, centre);
        if (f->team == t->self->team ||
            vec3_distance(f->body.position, centre) > t->plan->slam_blocks ||
            hurt(w, f, &hit) < HURT_EXCESS)
            continue;
        away = vec3_scale(vec3_unit((vec3){away.x, 0, away.z}), t->plan->slam_push);
        deliver_push(w, t->self, f, (vec3){away.x, lift, away.z});
    }
}

/* Stores up to `most` foes in its arena, the farthest first. Returns how many. */
static int list_foes(const boss_turn *t, const fighter **foes, int most)
{
    const mob_mind *m = mind_of_mob(t->herd, t->self);
    vec3 feet = t->self->body.position;
    int count = 0;
    nearby found;
    fighters_near(t->world, box_around(feet, sight_blocks), &found);
    for (const fighter *f; (f = next_nearby(&found));) {
        double distance = vec3_distance(f->body.position, feet);
        if (distance > sight_blocks || !mob_may_fight(t->herd, t->self, f) ||
            (m->leash_blocks > 0 &&
             flat_length(vec3_sub(f->body.position, m->home)) > m->leash_blocks))
            continue;
        int at = count;
        count += count < most;
        for (; at > 0 && vec3_distance(foes[at - 1]->body.position, feet) < distance; at--)
            if (at < most)
                foes[at] = foes[at - 1];
        if (at < most)
            foes[at] = f;
    }
    return count;
}

/* Onto whoever hangs back the farthest. It winds up a slam as it lands. */
static void leap(const boss_turn *t)
{
    const double lift = 0.55;            /* from which it lands unhurt */
    const double blocks_per_speed = 5.4; /* that such a leap covers, from the ground */
    const fighter *foe = NULL;
    if (list_foes(t, &foe, 1) == 0)
        return;
    vec3 line =
        vec3_scale(vec3_sub(foe->body.position, t->self->body.position), 1 / blocks_per_speed);
    announce(t, "leap");
    deliver_push(t->world, NULL, t->self,
                 vec3_sub((vec3){line.x, lift, line.z}, t->self->body.velocity));
    mob_provoke(t->herd, t->self, foe);
    t->mind->leaping = true;
}

/* One arrow at each foe in turn, and each further round wider of the mark. */
static void volley(const boss_turn *t)
{
    enum { MOST_MARKS = 32 };
    const double speed = 1.6;
    const float fan_degrees = 9;
    const fighter *foes[MOST_MARKS];
    int count = list_foes(t, foes, MOST_MARKS);
    announce(t, "volley");
    for (int i = 0; count > 0 && i < t->plan->volley_arrows; i++) {
        if (!has_room_for_entity(t->world) || !world_has_room(t->world))
            return;
        int round = i / count;
        int steps_wide = round % 2 ? (round + 1) / 2 : -(round / 2);
        body eyes = t->self->body;
        mob_aim_arrow(t->world, &eyes, vec3_add(foes[i % count]->body.position, (vec3){.y = 1}),
                      speed);
        eyes.yaw += fan_degrees * (float)steps_wide;
        eyes.last_move = (vec3){0};
        entity arrow = projectile_from(t->self, &eyes, ENTITY_ARROW, speed);
        arrow.item = *held_stack(t->self);
        arrow.draw = (float)t->plan->volley_force;
        add_entity(t->world, arrow);
    }
}

static int count_minions(const boss_turn *t)
{
    int count = 0;
    for (int seat = 0; seat < t->world->state->seats_used; seat++) {
        fighter_id master = t->herd->state->minds[seat].master;
        count +=
            world_find(t->world, master) == t->self && is_alive(&t->world->state->fighters[seat]);
    }
    return count;
}

static void summon(const boss_turn *t)
{
    const double ring_blocks = 3.5;
    const mob_mind *own = mind_of_mob(t->herd, t->self);
    int wanted = (int)lesser(t->plan->minion_count, t->plan->most_minions - count_minions(t));
    int level = mmo_seat_of(t->world, t->self)->level - t->plan->minion_levels_below;
    mob_order order = {t->plan->minion, level > 1 ? level : 1, t->self->team,
                       .leash_blocks = 2 * own->leash_blocks};
    const fighter *foes[8];
    int foe_count = list_foes(t, foes, 8);
    announce(t, "summon");
    for (int i = 0; i < wanted; i++) {
        vec3 outward = yaw_direction(t->self->body.yaw + 90 + 360.0F * (float)i / (float)wanted);
        order.at = vec3_add(t->self->body.position, vec3_scale(outward, ring_blocks));
        fighter *minion = mob_join(t->herd, &order);
        if (!minion)
            continue;
        snprintf(minion->name, sizeof minion->name, "%s %d", kind_of_mob(t->herd, minion)->title,
                 seat_of(minion));
        mind_of_mob(t->herd, minion)->master = t->self->id;
        if (foe_count > 0)
            mob_provoke(t->herd, minion, foes[i % foe_count]);
    }
}

/* A phase never gives way to an earlier one, and brings its first move soon. */
static void advance_phase(const boss_turn *t)
{
    enum { FIRST_MOVE_TICKS = 30 };
    size_t next = (size_t)t->mind->phase + 1;
    if (next >= t->plan->phases.count ||
        t->self->health >= t->self->max_health * t->plan->phases.items[next].below)
        return;
    t->mind->phase = (int)next;
    t->mind->moves_made = 0;
    t->mind->next_move_tick = world_now(t->world) + FIRST_MOVE_TICKS;
    announce(t, "phase");
    give_doses(t->world, t->self, t->plan->phases.items[next].effects, 1, NULL);
}

static void make_next_move(const boss_turn *t)
{
    static void (*const moves[])(const boss_turn *) = {
        [MOVE_SLAM] = wind_up, [MOVE_LEAP] = leap, [MOVE_VOLLEY] = volley, [MOVE_SUMMON] = summon};
    const boss_phase *phase = &t->plan->phases.items[t->mind->phase];
    bool begins = t->mind->next_move_tick == 0;
    t->mind->next_move_tick = world_now(t->world) + phase->rest_ticks;
    if (begins)
        give_doses(t->world, t->self, phase->effects, 1, NULL);
    else if (phase->moves.count > 0)
        moves[phase->moves.items[(size_t)t->mind->moves_made++ % phase->moves.count]](t);
}

static void act(const herd *h, fighter *boss)
{
    mob_mind *m = mind_of_mob(h, boss);
    if (!is_alive(boss) || !world_has_room(h->world))
        return;
    boss_turn t = {h, h->world, boss, &kind_of_mob(h, boss)->boss, &m->boss};
    int now = world_now(h->world);
    if (m->mood != MOOD_FIGHTING) {
        if (m->boss.next_move_tick) {
            clear_effects(h->world, boss);
            give_doses(h->world, boss, kind_of_mob(h, boss)->gear.effects, 1, NULL);
        }
        m->boss = (boss_mind){0};
        return;
    }
    advance_phase(&t);
    if (m->boss.leaping) {
        m->boss.leaping = !boss->body.on_ground && !boss->body.media;
        if (!m->boss.leaping)
            wind_up(&t);
    } else if (m->boss.slam_tick) {
        if (now >= m->boss.slam_tick)
            slam(&t);
    } else if (now >= m->boss.next_move_tick && boss->body.on_ground) {
        make_next_move(&t);
    }
}

void bosses_act(const herd *h)
{
    world_state *state = h->world->state;
    for (int first = 0; first < state->seats_used; first += 64)
        for (uint64_t bits = h->state->bosses[first / 64]; bits; bits &= bits - 1)
            act(h, &state->fighters[first + __builtin_ctzll(bits)]);
}
