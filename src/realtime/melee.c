#include "realtime/melee.h"

#include "realtime/burning.h"
#include "realtime/collision.h"
#include "realtime/crowd.h"
#include "realtime/damage.h"
#include "realtime/digging.h"
#include "realtime/entities.h"
#include "realtime/explosion.h"
#include "realtime/hunger.h"
#include "realtime/item_use.h"
#include "realtime/knockback.h"
#include "realtime/mace.h"
#include "realtime/wear.h"

static const float critical_factor = 1.5F;
static const double sprint_hit_push = 0.5;
static const double attacker_slowdown = 0.6;
static const float exhaustion_per_hit_landed = 0.1F;

static const double sweep_speed_limit = 2.5; /* times the movement speed */
static const double sweep_range_blocks = 3;
static const vec3 sweep_spread = {1, 0.25, 1};

/* One swing's figures, fixed before anything is hit. */
typedef struct strike {
    fighter *attacker;
    fighter *target;
    fray_swing_kind kind;
    float charge;
    float force;       /* the share of its damage that the charge gives a swing */
    float base_damage; /* scaled by that */
    float enchantment_damage;
} strike;

contact first_on_look(const world *w, const fighter *viewer, const body *eyes, double reach_blocks)
{
    vec3 eye = body_eye(eyes);
    vec3 look = look_direction(eyes->yaw, eyes->pitch);
    contact nearest = {.distance_blocks = reach_blocks};
    nearby found;
    fighters_near(w, box_along(eye, vec3_scale(look, reach_blocks)), &found);
    for (fighter *other; (other = next_nearby(&found));) {
        if (other == viewer)
            continue;
        double distance = ray_entry(eye, look, body_box(&other->body));
        if (distance < nearest.distance_blocks)
            nearest = (contact){other, .distance_blocks = distance};
    }
    for (int i = 0; w->around->crystal_count > 0 && i < w->around->entity_count; i++) {
        entity *other = &w->around->entities[i];
        double distance = is_crystal(other) ? ray_entry(eye, look, entity_box(other)) : INFINITY;
        if (distance < nearest.distance_blocks)
            nearest = (contact){.crystal = other, .distance_blocks = distance};
    }
    return nearest;
}

contact under_crosshair(const world *w, const fighter *attacker)
{
    const body *b = &attacker->body;
    contact nearest = first_on_look(w, attacker, b, REACH_BLOCKS);
    if (!is_contact(nearest))
        return (contact){0};
    vec3 line = vec3_scale(look_direction(b->yaw, b->pitch), nearest.distance_blocks);
    return line_is_clear(w->terrain, body_eye(b), vec3_add(body_eye(b), line)) ? nearest
                                                                               : (contact){0};
}

static bool is_falling_freely(const body *b)
{
    return b->fall_blocks > 0 && !b->on_ground && !body_is_in(b, MEDIUM_LADDER) &&
           !body_is_in(b, MEDIUM_WATER);
}

static bool can_sweep(const world *w, const fighter *attacker)
{
    return attacker->body.on_ground &&
           type_of(w->content, held_stack(attacker))->kind == ITEM_SWORD &&
           flat_length(attacker->body.last_move) <
               sweep_speed_limit * movement_speed_of(w->content, attacker);
}

static fray_swing_kind kind_of_swing(const world *w, const fighter *attacker, float charge)
{
    if (charge <= STRONG_CHARGE)
        return FRAY_SWING_WEAK;
    if (is_creature(attacker))
        return FRAY_SWING_STRONG;
    if (attacker->body.sprinting)
        return FRAY_SWING_SPRINT;
    if (is_falling_freely(&attacker->body) && !attacker->effects[EFFECT_BLINDNESS].level)
        return FRAY_SWING_CRITICAL;
    return can_sweep(w, attacker) ? FRAY_SWING_SWEEP : FRAY_SWING_STRONG;
}

static void end_sprint(body *b)
{
    b->velocity.x *= attacker_slowdown;
    b->velocity.z *= attacker_slowdown;
    b->server_velocity.x *= attacker_slowdown;
    b->server_velocity.z *= attacker_slowdown;
    b->sprint_spent |= b->sprinting;
    b->sprinting = false;
}

/* A fresh hit pushes away from the attacker. Knockback and sprinting push again, along its yaw.
 * After a hit inside the window the client is told of neither, so only the server's velocity moves.
 */
static void knock_back(const world *w, const strike *s, bool fresh)
{
    body *victim = &s->target->body;
    vec3 velocity = fresh ? pushed_by_hit(w, s->attacker, s->target) : victim->server_velocity;
    double second = enchantment_value(w->content, held_stack(s->attacker), ENCHANT_KNOCKBACK) +
                    (s->kind == FRAY_SWING_SPRINT ? sprint_hit_push : 0);
    if (second > 0) {
        velocity = pushed(w, s->target, velocity, yaw_direction(s->attacker->body.yaw), second);
        end_sprint(&s->attacker->body);
    }
    if (fresh)
        deliver_knockback(w, s->attacker, s->target, velocity);
    else
        victim->server_velocity = velocity;
}

static void sweep_bystanders(const world *w, const strike *s)
{
    float edge = enchantment_value(w->content, held_stack(s->attacker), ENCHANT_SWEEPING_EDGE);
    float damage = (1 + edge / (edge + 1) * s->base_damage + s->enchantment_damage) * s->charge;
    blow hit = {CAUSE_SWEEP, damage, s->attacker, .force = edge / (edge + 1) * s->force,
                .bonus = s->charge};
    box arc = box_grown(body_box(&s->target->body), sweep_spread);
    nearby found;
    fighters_near(w, arc, &found);
    for (fighter *other; (other = next_nearby(&found));) {
        vec3 apart = vec3_sub(other->body.position, s->attacker->body.position);
        if (other == s->attacker || other == s->target ||
            !boxes_overlap(arc, body_box(&other->body)) ||
            vec3_length_squared(apart) >= sweep_range_blocks * sweep_range_blocks)
            continue;
        if (hurt(w, other, &hit) == HURT_FRESH)
            deliver_knockback(w, s->attacker, other, pushed_by_hit(w, s->attacker, other));
    }
}

static fray_swing_outcome land(const world *w, const strike *s)
{
    bool critical = s->kind == FRAY_SWING_CRITICAL;
    const item_stack *weapon = held_stack(s->attacker);
    float smash = smash_bonus(w->content, weapon, s->attacker->body.fall_blocks);
    float damage = (s->base_damage + smash) * (critical ? critical_factor : 1) +
                   s->charge * s->enchantment_damage;
    blow hit = {CAUSE_MELEE,
                damage,
                s->attacker,
                critical,
                .breach = enchantment_value(w->content, weapon, ENCHANT_BREACH),
                .force = s->force,
                .bonus = smash};
    hurt_outcome outcome = hurt(w, s->target, &hit);
    if (outcome == HURT_BLOCKED)
        return FRAY_SWING_BLOCKED;
    if (outcome == HURT_IGNORED)
        return FRAY_SWING_IGNORED;

    knock_back(w, s, outcome == HURT_FRESH);
    if (s->kind == FRAY_SWING_SWEEP)
        sweep_bystanders(w, s);
    if (weapon->enchantments[ENCHANT_FIRE_ASPECT] > 0)
        ignite(w, s->target, (int)enchantment_value(w->content, weapon, ENCHANT_FIRE_ASPECT),
               s->attacker);
    if (smash > 0)
        land_smash(w, s->attacker, s->target, smash);
    if (!w->state->house.harmless)
        wear_item(w, s->attacker, s->attacker->selected_slot,
                  type_of(w->content, weapon)->wear_per_hit);
    exhaust(s->attacker, exhaustion_per_hit_landed);
    return FRAY_SWING_LANDED;
}

/* Any force at all sets it off, so only Weakness can fail to. */
static fray_swing_outcome strike_crystal(const world *w, const strike *s, entity *crystal)
{
    if (s->base_damage + s->enchantment_damage <= 0)
        return FRAY_SWING_IGNORED;
    set_off_crystal(w, crystal, s->attacker);
    return FRAY_SWING_LANDED;
}

void swing(const world *w, fighter *attacker, contact met)
{
    if (!w->content->switches.attribute_swapping && held_stack(attacker)->item != attacker->wielded)
        charge_tick(attacker);
    float charge = charge_of(w->content, attacker);
    float force = 0.2F + charge * charge * 0.8F;
    strike s = {
        .attacker = attacker,
        .target = met.target,
        .kind = kind_of_swing(w, attacker, charge),
        .charge = charge,
        .force = force,
        .base_damage = attack_damage_of(w->content, attacker) * force,
        .enchantment_damage =
            enchantment_value(w->content, held_stack(attacker), ENCHANT_SHARPNESS),
    };
    attacker->charge_ticks = 0;
    stop_using(w, attacker);
    stop_digging(w, attacker);
    fray_event *event = world_report(w, FRAY_EVENT_SWING, attacker, met.target);
    event->swing = (fray_swing_event){s.kind, FRAY_SWING_MISSED, charge, met.distance_blocks};
    if (met.target)
        event->swing.outcome = land(w, &s);
    else if (met.crystal)
        event->swing.outcome = strike_crystal(w, &s, met.crystal);
}
