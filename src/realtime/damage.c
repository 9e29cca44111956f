#include "realtime/damage.h"

#include "realtime/hunger.h"
#include "realtime/shield.h"
#include "realtime/wear.h"

/* How long after a hit a fall may begin and still count as a knock-off. */
enum { CREDIT_TICKS = 200 };

static const float exhaustion_per_hit_taken = 0.1F;
static const float most_protection_points = 20;

static const struct cause_rules {
    const char *name;
    bool meets_armor;
    bool meets_magic; /* Resistance and enchantments */
    bool is_knock_off;
} causes[] = {
    [CAUSE_MELEE] = {"melee", .meets_armor = true, .meets_magic = true},
    [CAUSE_SWEEP] = {"sweep", .meets_armor = true, .meets_magic = true},
    [CAUSE_FALL] = {"fall", .meets_magic = true, .is_knock_off = true},
    [CAUSE_VOID] = {"void", .is_knock_off = true},
    [CAUSE_STARVATION] = {.name = "starvation"},
};

/* Leaves in `damage` the part that gets through. */
static hurt_outcome pass_window(fighter *victim, float *damage)
{
    float stored = victim->window_damage;
    if (victim->window_ticks <= WINDOW_OPEN_TICKS) {
        victim->window_ticks = WINDOW_TICKS;
        victim->window_damage = *damage;
        return HURT_FRESH;
    }
    if (*damage <= stored)
        return HURT_IGNORED;
    victim->window_damage = *damage;
    *damage -= stored;
    return HURT_EXCESS;
}

static float after_armor(armor_totals armor, float damage)
{
    float pierced = damage / (2 + armor.toughness / 4);
    float share = clamp_float(armor.points - pierced, armor.points * 0.2F, 20) / 25;
    return damage * (1 - share);
}

static void wear_armor(const world *w, fighter *victim, float damage)
{
    int points = (int)greater(1, damage / 4);
    for (int slot = SLOT_HEAD; slot <= SLOT_FEET; slot++)
        wear_item(w, victim, slot, points);
}

static float after_resistance(const world *w, const fighter *victim, float damage)
{
    return damage * clamp_float(1 - effect_value(w->content, victim, EFFECT_RESISTANCE), 0, 1);
}

static float after_enchantments(const world *w, const fighter *victim, damage_cause cause,
                                float damage)
{
    float points = 0;
    for (int slot = SLOT_HEAD; slot <= SLOT_FEET; slot++) {
        points += enchantment_value(w->content, &victim->slots[slot], ENCHANT_PROTECTION);
        if (cause == CAUSE_FALL)
            points += enchantment_value(w->content, &victim->slots[slot], ENCHANT_FEATHER_FALLING);
    }
    return damage * (1 - clamp_float(points, 0, most_protection_points) / 25);
}

static float after_defences(const world *w, const fighter *victim, damage_cause cause, float damage)
{
    if (causes[cause].meets_armor)
        damage = after_armor(armor_of(w->content, victim), damage);
    if (causes[cause].meets_magic)
        damage = after_enchantments(w, victim, cause, after_resistance(w, victim, damage));
    return damage;
}

static void spend_health(fighter *victim, float damage)
{
    float absorbed = clamp_float(damage, 0, victim->absorption);
    victim->absorption -= absorbed;
    victim->health = (float)greater(victim->health - (damage - absorbed), 0);
}

static const fighter *assign_credit(const world *w, fighter *victim, const blow *hit)
{
    if (hit->attacker) {
        victim->last_attacker = hit->attacker->id;
        victim->credit_ticks = CREDIT_TICKS;
        return hit->attacker;
    }
    bool knocked_off = causes[hit->cause].is_knock_off && victim->credit_ticks > 0;
    return knocked_off ? world_find(w, victim->last_attacker) : NULL;
}

static void die(const world *w, fighter *victim, const fighter *killer, damage_cause cause)
{
    victim->keys = 0;
    victim->body.sprinting = false;
    lower_shield(victim);
    world_report(w, FRAY_EVENT_DEATH, killer, victim)->death_cause = causes[cause].name;
}

hurt_outcome hurt(const world *w, fighter *victim, const blow *hit)
{
    if (!is_alive(victim) || hit->amount <= 0)
        return HURT_IGNORED;
    bool blocked = shield_stops(w, victim, hit);
    float raw = blocked ? 0 : hit->amount;
    hurt_outcome outcome = pass_window(victim, &raw);
    if (blocked || outcome == HURT_IGNORED)
        return blocked ? HURT_BLOCKED : HURT_IGNORED;

    float damage = after_defences(w, victim, hit->cause, raw);
    spend_health(victim, damage);
    const fighter *credited = assign_credit(w, victim, hit);
    world_report(w, FRAY_EVENT_DAMAGE, credited, victim)->damage = (fray_damage_event){
        .amount = damage,
        .health = victim->health,
        .cause = causes[hit->cause].name,
        .critical = hit->critical,
        .fresh = outcome == HURT_FRESH,
    };
    /* A piece that breaks has still met the blow that broke it. */
    if (causes[hit->cause].meets_armor) {
        wear_armor(w, victim, raw);
        exhaust(victim, exhaustion_per_hit_taken);
    }
    if (victim->health == 0)
        die(w, victim, credited, hit->cause);
    return outcome;
}

void heal(const world *w, fighter *f, float amount)
{
    float before = f->health;
    f->health = clamp_float(before + amount, 0, f->max_health);
    world_report(w, FRAY_EVENT_HEAL, NULL, f)->heal =
        (fray_heal_event){.amount = f->health - before, .health = f->health};
}
