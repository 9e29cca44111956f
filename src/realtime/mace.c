#include "realtime/mace.h"

#include "realtime/crowd.h"
#include "realtime/explosion.h"
#include "realtime/knockback.h"

static const double rebound_speed = 0.01F;
static const double shock_range_blocks = 3.5;
static const double shock_strength = 0.7F;
static const double shock_lift = 0.7F;
static const double heavy_fall_blocks = 5; /* above which the shock is doubled */

float smash_bonus(const realtime_content *content, const item_stack *weapon, double fall_blocks)
{
    if (type_of(content, weapon)->kind != ITEM_MACE || fall_blocks <= SMASH_FALL_BLOCKS)
        return 0;
    double bonus =
        4 * lesser(fall_blocks, 3) + 2 * clamp(fall_blocks - 3, 0, 5) + greater(fall_blocks - 8, 0);
    return (float)(bonus + enchantment_value(content, weapon, ENCHANT_DENSITY) * fall_blocks);
}

static void throw_bystanders(const world *w, const fighter *attacker, const fighter *victim)
{
    double weight = attacker->body.fall_blocks > heavy_fall_blocks ? 2 : 1;
    nearby found;
    fighters_near(w, box_around(victim->body.position, shock_range_blocks), &found);
    for (fighter *other; (other = next_nearby(&found));) {
        vec3 away = vec3_sub(other->body.position, victim->body.position);
        double strength = (shock_range_blocks - sqrt(vec3_length_squared(away))) * shock_strength *
                          weight * (1 - armor_of(w->content, other).knockback_resistance);
        if (other == attacker || other == victim || strength <= 0)
            continue;
        vec3 outward = vec3_scale(vec3_unit(away), strength);
        deliver_push(w, attacker, other, (vec3){outward.x, shock_lift, outward.z});
    }
}

void land_smash(const world *w, fighter *attacker, const fighter *victim, float bonus)
{
    body *b = &attacker->body;
    world_report(w, FRAY_EVENT_SMASH, attacker, victim)->smash =
        (fray_smash_event){b->fall_blocks, bonus};
    throw_bystanders(w, attacker, victim);
    b->fall_blocks = 0;
    b->server_velocity.y = rebound_speed;
    deliver_knockback(w, NULL, attacker, b->server_velocity);
    int burst = (int)enchantment_value(w->content, held_stack(attacker), ENCHANT_WIND_BURST);
    if (burst > 0)
        explode(w, &(explosion){BLAST_WIND_BURST, b->position, attacker, burst});
}
