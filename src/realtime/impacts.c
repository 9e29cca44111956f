#include "realtime/impacts.h"

#include "realtime/body.h"
#include "realtime/burning.h"
#include "realtime/collision.h"
#include "realtime/crowd.h"
#include "realtime/damage.h"
#include "realtime/effects.h"
#include "realtime/entities.h"
#include "realtime/explosion.h"
#include "realtime/knockback.h"
#include "realtime/projectiles.h"
#include "realtime/wear.h"

enum { LEAST_EXPERIENCE = 3, EXPERIENCE_DIE_SIDES = 5 };

static const double experience_range_blocks = 8;
static const vec3 splash_spread = {4, 2, 4};
static const double splash_range_blocks = 4;
static const double burst_off_face_blocks = 0.25;
static const double punch_lift = 0.1;

static void splash(const world *w, const entity *e, const fighter *owner)
{
    const potion_type *potion = &w->content->potions.items[e->item.potion];
    world_report(w, FRAY_EVENT_SPLASH, owner, NULL)->splash =
        (fray_splash_event){potion->name, e->position};
    double margin = projectile_margin(e);
    box bottle = entity_box(e);
    nearby found;
    fighters_near(w, box_grown(bottle, splash_spread), &found);
    for (fighter *f; (f = next_nearby(&found));) {
        box target = body_box(&f->body);
        if (is_spared_by(f, owner) || !boxes_overlap(box_grown(bottle, splash_spread), target))
            continue;
        double gap = box_gap(bottle, box_grown(target, (vec3){margin, margin, margin}));
        if (gap < splash_range_blocks)
            give_doses(w, f, potion->doses, 1 - gap / splash_range_blocks, owner);
    }
}

/* There are no orbs: the nearest fighter that they would drift to has the points at once. */
static void spill_experience(const world *w, const entity *e)
{
    int points = LEAST_EXPERIENCE + random_below(&w->state->random, EXPERIENCE_DIE_SIDES);
    points += random_below(&w->state->random, EXPERIENCE_DIE_SIDES);
    fighter *nearest = NULL;
    double least = experience_range_blocks;
    nearby found;
    fighters_near(w, box_around(e->position, experience_range_blocks), &found);
    for (fighter *f; (f = next_nearby(&found));) {
        double distance = vec3_distance(f->body.position, e->position);
        if (!is_creature(f) && distance < least) {
            nearest = f;
            least = distance;
        }
    }
    if (nearest)
        mend(w, nearest, points);
}

/* A pearl fits where a body does not. A client would be eased out of the wall, so the body is drawn
 * in from the cell's sides and down from a ceiling, if that frees it: upright if it can be. */
static vec3 clear_of_blocks(const terrain *t, vec3 feet, posture pose)
{
    box column_middle =
        box_grown(cell_box(cell_at(feet)), (vec3){-BODY_HALF_WIDTH, 0, -BODY_HALF_WIDTH});
    vec3 drawn_in = box_nearest_point(column_middle, feet);
    double floor_y = floor(feet.y);
    const double heights[] = {feet.y, floor_y, floor_y - 1};
    for (int i = 0; i < 12; i++) {
        vec3 spot = i % 2 ? drawn_in : feet;
        spot.y = heights[i / 2 % 3];
        box space = body_box_at(spot, i < 6 ? pose : POSTURE_PRONE);
        if (box_is_free(t, &space))
            return spot;
    }
    return drawn_in;
}

static void teleport_owner(const world *w, const entity *pearl, vec3 to)
{
    fighter *owner = world_find(w, pearl->owner);
    if (!owner || !is_alive(owner))
        return;
    world_teleport(w, owner, clear_of_blocks(w->terrain, to, posture_of(&owner->body)));
    hurt(w, owner, &(blow){CAUSE_PEARL, .amount = w->content->projectiles[ENTITY_PEARL].damage});
}

/* A shield meets it, and the push goes, along its flight, wherever its owner is by now. */
static hurt_outcome hit_fighter(const world *w, const entity *e, fighter *victim, blow hit)
{
    vec3 from = vec3_sub(victim->body.position, e->velocity);
    hit.from = &from;
    hurt_outcome outcome = hurt(w, victim, &hit);
    if (outcome != HURT_FRESH)
        return outcome;
    vec3 velocity = pushed_along(w, victim, e->velocity);
    double punch = enchantment_value(w->content, &e->item, ENCHANT_PUNCH) *
                   (1 - armor_of(w->content, victim).knockback_resistance);
    if (punch > 0) {
        vec3 shove = vec3_scale(vec3_unit((vec3){e->velocity.x, 0, e->velocity.z}), punch);
        velocity = vec3_add(velocity, (vec3){shove.x, punch_lift, shove.z});
    }
    deliver_knockback(w, hit.attacker, victim, velocity);
    return outcome;
}

/* Returns whether the arrow goes on through. */
static bool shoot(const world *w, entity *e, fighter *victim, const fighter *owner)
{
    const double most_damage = 1e6;
    float speed = (float)sqrt(vec3_length_squared(e->velocity));
    double each = w->content->projectiles[ENTITY_ARROW].damage +
                  enchantment_value(w->content, &e->item, ENCHANT_POWER);
    int damage = (int)ceil(lesser(speed * each, most_damage));
    if (e->critical)
        damage += random_below(&w->state->random, damage / 2 + 2);
    int passes = (int)enchantment_value(w->content, &e->item, ENCHANT_PIERCING);
    blow hit = {CAUSE_ARROW,           (float)damage,      owner,           e->critical,
                .pierces = passes > 0, .weapon = &e->item, .force = e->draw};
    if (hit_fighter(w, e, victim, hit) < HURT_EXCESS)
        return false;
    ignite(w, victim, (int)enchantment_value(w->content, &e->item, ENCHANT_FLAME), owner);
    if (e->pierced_count >= passes || e->pierced_count == MAX_PIERCED)
        return false;
    e->pierced[e->pierced_count++] = victim->id.seat;
    return true;
}

static void burst(const world *w, const entity *e, const impact *met)
{
    const fighter *owner = world_find(w, e->owner);
    vec3 centre = e->position;
    if (met->block.found) {
        vec3 outward = cell_corner(cell_beside((cell){0}, met->block.face));
        centre = vec3_add(centre, vec3_scale(outward, burst_off_face_blocks));
    }
    float damage = w->content->projectiles[ENTITY_WIND_CHARGE].damage;
    if (met->victim)
        hit_fighter(w, e, met->victim, (blow){CAUSE_WIND_CHARGE, damage, .attacker = owner});
    explode(w, &(explosion){BLAST_WIND_CHARGE, centre, .by = owner});
}

/* The wind is spent before the pearl's owner arrives, so a catch gives the pearl's height alone. */
static void catch_pearl(const world *w, entity *e, const impact *met)
{
    entity *pearl = e->kind == ENTITY_PEARL ? e : met->other;
    remove_entity(w, met->other);
    burst(w, e->kind == ENTITY_PEARL ? met->other : e, met);
    teleport_owner(w, pearl, pearl->position);
}

void strike_home(const world *w, entity *e, const impact *met)
{
    const fighter *owner = world_find(w, e->owner);
    if (e->kind == ENTITY_ARROW && met->victim && shoot(w, e, met->victim, owner))
        return;
    vec3 before = e->position;
    e->position = met->at;
    remove_entity(w, e);
    if (met->other && !is_crystal(met->other)) {
        catch_pearl(w, e, met);
        return;
    }
    if (met->other && !is_bottle(e->kind))
        set_off_crystal(w, met->other, owner);
    if (e->kind == ENTITY_POTION)
        splash(w, e, owner);
    else if (e->kind == ENTITY_EXPERIENCE_BOTTLE)
        spill_experience(w, e);
    else if (e->kind == ENTITY_PEARL)
        teleport_owner(w, e, before);
    else if (e->kind == ENTITY_WIND_CHARGE)
        burst(w, e, met);
}
