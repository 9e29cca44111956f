#include "realtime/damage.h"

#include "realtime/digging.h"
#include "realtime/effects.h"
#include "realtime/hooks.h"
#include "realtime/house.h"
#include "realtime/hunger.h"
#include "realtime/inventory.h"
#include "realtime/item_use.h"
#include "realtime/shield.h"
#include "realtime/wear.h"

static const float exhaustion_per_hit_taken = 0.1F;
static const float most_protection_points = 20;

enum {
    MEETS_SHIELD = 1 << 0,
    MEETS_ARMOR = 1 << 1,
    MEETS_MAGIC = 1 << 2, /* Resistance and enchantments */
    MEETS_ALL = MEETS_SHIELD | MEETS_ARMOR | MEETS_MAGIC,
    IS_KNOCK_OFF = 1 << 3, /* with no attacker, it is credited to whoever last hit the victim */
};

static const struct cause_rules {
    const char *name;
    unsigned flags;
    enchantment ward; /* that counts beside Protection; Protection itself if there is none */
} causes[] = {
    [CAUSE_MELEE] = {"melee", MEETS_ALL, ENCHANT_PROTECTION},
    [CAUSE_SWEEP] = {"sweep", MEETS_ALL, ENCHANT_PROTECTION},
    [CAUSE_FALL] = {"fall", MEETS_MAGIC | IS_KNOCK_OFF, ENCHANT_FEATHER_FALLING},
    [CAUSE_VOID] = {"void", IS_KNOCK_OFF, ENCHANT_PROTECTION},
    [CAUSE_STARVATION] = {"starvation", 0, ENCHANT_PROTECTION},
    [CAUSE_CRYSTAL] = {"crystal", MEETS_ALL, ENCHANT_BLAST_PROTECTION},
    [CAUSE_ANCHOR] = {"anchor", MEETS_ALL, ENCHANT_BLAST_PROTECTION},
    [CAUSE_ARROW] = {"arrow", MEETS_ALL, ENCHANT_PROJECTILE_PROTECTION},
    [CAUSE_WIND_CHARGE] = {"wind_charge", MEETS_ALL, ENCHANT_PROJECTILE_PROTECTION},
    [CAUSE_PEARL] = {"pearl", MEETS_MAGIC, ENCHANT_FEATHER_FALLING},
    [CAUSE_MAGIC] = {"magic", MEETS_MAGIC, ENCHANT_PROTECTION},
    [CAUSE_LAVA] = {"lava", MEETS_ARMOR | MEETS_MAGIC | IS_KNOCK_OFF, ENCHANT_FIRE_PROTECTION},
    [CAUSE_FIRE] = {"fire", MEETS_ARMOR | MEETS_MAGIC | IS_KNOCK_OFF, ENCHANT_FIRE_PROTECTION},
    [CAUSE_BURNING] = {"burning", MEETS_MAGIC | IS_KNOCK_OFF, ENCHANT_FIRE_PROTECTION},
    [CAUSE_BLEEDING] = {"bleed", 0, ENCHANT_PROTECTION},
};

static bool is_fiery(damage_cause cause)
{
    return causes[cause].ward == ENCHANT_FIRE_PROTECTION;
}

/* After Fire Resistance and the game's difficulty, which come before a shield. */
static float amount_that_arrives(const world *w, const fighter *victim, const blow *hit)
{
    if (is_fiery(hit->cause) && victim->effects[EFFECT_FIRE_RESISTANCE].level > 0)
        return 0;
    if (causes[hit->cause].ward != ENCHANT_BLAST_PROTECTION)
        return hit->amount;
    switch (w->setup->difficulty) {
    case GAME_PEACEFUL:
        return 0;
    case GAME_EASY:
        return (float)lesser(hit->amount / 2 + 1, hit->amount);
    case GAME_HARD:
        return hit->amount * 1.5F;
    default:
        return hit->amount;
    }
}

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

static float after_armor(armor_totals armor, float breach, float damage)
{
    float pierced = damage / (2 + armor.toughness / 4);
    float share = clamp_float(armor.points - pierced, armor.points * 0.2F, 20) / 25;
    return damage * (1 - clamp_float(share - breach, 0, 1));
}

static void wear_armor(const world *w, fighter *victim, damage_cause cause, float damage)
{
    int points = (int)greater(1, damage / 4);
    for (int slot = SLOT_HEAD; slot <= SLOT_FEET; slot++)
        if (!is_fiery(cause) || !type_of(w->content, &victim->slots[slot])->fireproof)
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
        if (causes[cause].ward != ENCHANT_PROTECTION)
            points += enchantment_value(w->content, &victim->slots[slot], causes[cause].ward);
    }
    return damage * (1 - clamp_float(points, 0, most_protection_points) / 25);
}

static bool is_undone(const world *w, damage_cause cause)
{
    return w->state->house.harmless && cause != CAUSE_VOID;
}

static float after_defences(const world *w, const fighter *victim, const blow *hit, float damage)
{
    if (is_undone(w, hit->cause))
        return 0;
    if (causes[hit->cause].flags & MEETS_ARMOR)
        damage = after_armor(armor_of(w->content, victim), hit->breach, damage);
    if (causes[hit->cause].flags & MEETS_MAGIC)
        damage = after_enchantments(w, victim, hit->cause, after_resistance(w, victim, damage));
    return damage;
}

float foresee_damage(const world *w, const fighter *victim, const blow *hit)
{
    return after_defences(w, victim, hit, amount_that_arrives(w, victim, hit));
}

static void spend_health(fighter *victim, float damage)
{
    float absorbed = clamp_float(damage, 0, victim->absorption);
    victim->absorption -= absorbed;
    victim->health = (float)greater(victim->health - (damage - absorbed), 0);
}

void owe_credit(fighter *victim, const fighter *by)
{
    if (!by || by == victim)
        return;
    victim->last_attacker = by->id;
    victim->credit_ticks = CREDIT_TICKS;
}

static const fighter *credited_with(const world *w, const fighter *victim, const blow *hit)
{
    if (hit->attacker)
        return hit->attacker;
    bool knocked_off = causes[hit->cause].flags & IS_KNOCK_OFF && victim->credit_ticks > 0;
    return knocked_off ? world_find(w, victim->last_attacker) : NULL;
}

/* The main hand's before the off hand's, or NULL. */
static item_stack *held_totem(const world *w, fighter *f)
{
    for (hand which = MAIN_HAND; which <= OFF_HAND; which++)
        if (type_of(w->content, &f->slots[slot_of_hand(f, which)])->kind == ITEM_TOTEM)
            return &f->slots[slot_of_hand(f, which)];
    return NULL;
}

static void pop_totem(const world *w, fighter *victim, item_stack *totem, const fighter *killer)
{
    const dose *doses = type_of(w->content, totem)->doses;
    spend_one(totem);
    world_report(w, FRAY_EVENT_TOTEM, killer, victim);
    clear_effects(w, victim);
    give_doses(w, victim, doses, 1, NULL);
}

static void die(const world *w, fighter *victim, const fighter *killer, damage_cause cause)
{
    victim->keys = 0;
    victim->body.sprinting = false;
    victim->burn_ticks = 0;
    stop_using(w, victim);
    stop_digging(w, victim);
    world_report(w, FRAY_EVENT_DEATH, killer, victim)->death_cause = causes[cause].name;
    if (w->hooks)
        w->hooks->death(w, victim, killer);
}

void wound(const world *w, fighter *victim, const blow *hit, float raw, float damage, bool fresh)
{
    spend_health(victim, damage);
    item_stack *totem =
        victim->health == 0 && hit->cause != CAUSE_VOID ? held_totem(w, victim) : NULL;
    if (totem)
        victim->health = (float)lesser(1, victim->max_health);
    const fighter *credited = credited_with(w, victim, hit);
    world_report(w, FRAY_EVENT_DAMAGE, credited, victim)->damage = (fray_damage_event){
        .amount = damage,
        .health = victim->health,
        .cause = causes[hit->cause].name,
        .critical = hit->critical,
        .fresh = fresh,
    };
    owe_credit(victim, hit->attacker);
    if (hit->attacker && hit->attacker != victim)
        house_note_hit(w, hit->attacker, victim, fresh && hit->cause == CAUSE_MELEE);
    /* A piece that breaks has still met the blow that broke it. */
    if (causes[hit->cause].flags & MEETS_ARMOR && !is_undone(w, hit->cause)) {
        wear_armor(w, victim, hit->cause, raw);
        exhaust(victim, exhaustion_per_hit_taken);
    }
    if (totem)
        pop_totem(w, victim, totem, credited);
    else if (victim->health == 0)
        die(w, victim, credited, hit->cause);
}

hurt_outcome hurt_plainly(const world *w, fighter *victim, const blow *hit)
{
    blow arrived = *hit;
    arrived.amount = amount_that_arrives(w, victim, hit);
    if (!is_alive(victim) || arrived.amount <= 0)
        return HURT_IGNORED;
    if (causes[hit->cause].flags & MEETS_SHIELD && shield_stops(w, victim, &arrived)) {
        if (!w->content->switches.shield_stun)
            pass_window(victim, &(float){0});
        return HURT_BLOCKED;
    }
    float raw = arrived.amount;
    hurt_outcome outcome = pass_window(victim, &raw);
    if (outcome != HURT_IGNORED)
        wound(w, victim, hit, raw, after_defences(w, victim, hit, raw), outcome == HURT_FRESH);
    return outcome;
}

hurt_outcome hurt(const world *w, fighter *victim, const blow *hit)
{
    return w->hooks ? w->hooks->hurt(w, victim, hit) : hurt_plainly(w, victim, hit);
}

void heal(const world *w, fighter *f, float amount)
{
    float before = f->health;
    if (!is_alive(f) || before >= f->max_health || amount <= 0)
        return;
    f->health = clamp_float(before + amount, 0, f->max_health);
    world_report(w, FRAY_EVENT_HEAL, NULL, f)->heal =
        (fray_heal_event){.amount = f->health - before, .health = f->health};
}
