#include "mmo/pipeline.h"

#include "mmo/abilities.h"
#include "mmo/profile.h"
#include "mmo/progress.h"
#include "mmo/statuses.h"
#include "realtime/shield.h"

/* One hit on its way through. */
typedef struct passage {
    const world *w;
    const mmo_settings *settings;
    const blow *hit;
    fighter *attacker, *victim;
    mmo_profile offence; /* a copy, since one who shoots straight up is both parties */
    const mmo_profile *defence;
    bool is_unarmed, is_fresh, is_critical, explains;
    double defence_ignored, toughness_ignored;
    double damage;

    /* Told after the steps, so that those stay together. */
    fray_mmo_event news[MMO_COMBOS + 3];
    int news_count;
} passage;

static double attackers(const passage *p, fray_stat stat)
{
    return p->offence.stats[stat].value;
}

static double victims(const passage *p, fray_stat stat)
{
    return p->defence->stats[stat].value;
}

static void explain_with(const passage *p, fray_mmo_step step, const char *text, double first,
                         double second, double third)
{
    if (p->explains)
        mmo_report(p->w, p->attacker, p->victim,
                   (fray_mmo_event){mmo_step_names[step],
                                    text,
                                    p->damage,
                                    {(float)first, (float)second, (float)third},
                                    FRAY_MMO_STEP,
                                    .step = step});
}

static void explain(const passage *p, fray_mmo_step step, double first, double second, double third)
{
    explain_with(p, step, NULL, first, second, third);
}

static void note(passage *p, fray_mmo_event news)
{
    p->news[p->news_count++] = news;
}

/* What cannot happen costs no draw. */
static bool roll(const passage *p, double chance)
{
    return chance > 0 && random_chance(&p->w->state->random, chance);
}

/* ---- The attacker's steps ---- */

static double attack_of(const passage *p)
{
    return p->is_unarmed ? p->settings->unarmed_damage : attackers(p, FRAY_STAT_ATTACK_DAMAGE);
}

static double raw_damage(const passage *p)
{
    return (attack_of(p) * p->hit->force + p->hit->bonus) * p->settings->attack_scaling;
}

static void start_from_raw(passage *p, double raw)
{
    double factor = p->settings->attack_scaling;
    p->damage = attack_of(p) * factor * p->hit->force;
    explain(p, p->is_unarmed ? FRAY_STEP_UNARMED : FRAY_STEP_RAW, attack_of(p), factor,
            p->hit->force);
    p->damage = raw;
    if (p->hit->bonus > 0)
        explain(p, FRAY_STEP_BONUS, p->hit->bonus * factor, 0, 0);
    if (!p->is_fresh) {
        p->damage -= p->victim->window_damage;
        explain(p, FRAY_STEP_EXCESS, p->victim->window_damage, 0, 0);
    }
}

static void roll_critical(passage *p)
{
    const mmo_critical_settings *critical = &p->settings->critical;
    if (!critical->enabled)
        return;
    bool is_falling = p->hit->cause == CAUSE_MELEE && p->hit->critical;
    double chance = lesser(attackers(p, FRAY_STAT_CRIT_CHANCE) +
                               (is_falling ? critical->falling_bonus_chance : 0),
                           critical->max_chance);
    double multiplier = lesser(attackers(p, FRAY_STAT_CRIT_DAMAGE), critical->max_multiplier);
    p->is_critical = roll(p, chance);
    p->damage *= p->is_critical ? multiplier : 1;
    explain(p, FRAY_STEP_CRITICAL, chance, p->is_critical, multiplier);
}

static bool land_heavy_strike(passage *p)
{
    const mmo_ability_settings *abilities = &p->settings->abilities;
    if (!mmo_ability_is_active(p->w, p->attacker, MMO_HEAVY_STRIKE) ||
        box_distance(body_box(&p->victim->body), body_eye(&p->attacker->body)) >
            abilities->heavy_range_blocks)
        return false;
    mmo_seat_of(p->w, p->attacker)->lapse_ticks[MMO_HEAVY_STRIKE] = 0;
    p->damage *= abilities->heavy_multiplier;
    explain(p, FRAY_STEP_HEAVY, abilities->heavy_multiplier, 0, 0);
    note(p, (fray_mmo_event){mmo_ability_names[MMO_HEAVY_STRIKE],
                             abilities->feedback ? abilities->heavy_hit_message : NULL,
                             abilities->heavy_multiplier, .kind = FRAY_MMO_HEAVY_HIT});
    return true;
}

static void complete_combo(passage *p, mmo_combo which)
{
    const mmo_combo_settings *combos = &p->settings->combos;
    const mmo_combo_traits *combo = &combos->of[which];
    int *end_tick = &mmo_seat_of(p->w, p->attacker)->combo_end_ticks[which];
    if (!combos->enabled || !combo->enabled || world_now(p->w) >= *end_tick)
        return;
    *end_tick = 0;
    p->damage *= combo->multiplier;
    explain_with(p, FRAY_STEP_COMBO, mmo_combo_names[which], combo->multiplier, 0, 0);
    note(p, (fray_mmo_event){mmo_combo_names[which], combos->feedback ? combo->message : NULL,
                             combo->multiplier, .kind = FRAY_MMO_COMBO});
}

/* They are kept for a whole hit: not spent on a sweep, an arrow or what gets through a window. */
static void spend_abilities(passage *p)
{
    if (p->hit->cause != CAUSE_MELEE || !p->is_fresh)
        return;
    if (land_heavy_strike(p))
        complete_combo(p, MMO_DASH_TO_HEAVY);
    complete_combo(p, MMO_GUARD_COUNTER);
}

static void suffer_weaken(passage *p)
{
    const mmo_status_settings *statuses = &p->settings->statuses;
    int stacks = mmo_seat_of(p->w, p->attacker)->statuses[MMO_WEAKEN].stacks;
    if (stacks == 0 || !mmo_status_is_on(p->settings, MMO_WEAKEN))
        return;
    double left = 1 - lesser(stacks * statuses->weaken_reduction, statuses->weaken_max_reduction);
    p->damage *= left;
    explain(p, FRAY_STEP_WEAKEN, left, stacks, 0);
}

static void apply_type(passage *p)
{
    const mmo_type_settings *types = &p->settings->types;
    double defence = victims(p, FRAY_STAT_DEFENSE);
    double bonus = 0;
    if (!types->enabled)
        return;
    if (p->offence.type == MMO_SHARP)
        bonus = types->sharp_bonus * greater(1 - defence / types->sharp_defense, 0);
    else if (p->offence.type == MMO_BLUNT)
        bonus = types->blunt_bonus * lesser(defence / types->blunt_defense, 1);
    else if (p->offence.type == MMO_PIERCE)
        p->defence_ignored = lesser(
            types->pierce_ignored + mmo_traits_of(p->settings, p->offence.identity)->pierce_bonus,
            types->pierce_most_ignored);
    else if (p->offence.type == MMO_ARCANE)
        p->toughness_ignored = types->arcane_ignored;
    p->damage *= 1 + bonus;
    explain_with(p, FRAY_STEP_TYPE, mmo_damage_type_names[p->offence.type], 1 + bonus,
                 p->defence_ignored, p->toughness_ignored);
}

/* ---- The victim's steps ---- */

static bool is_dodged(const passage *p)
{
    const mmo_dodge_settings *dodge = &p->settings->dodge;
    if (!dodge->enabled)
        return false;
    double chance = lesser(victims(p, FRAY_STAT_DODGE_CHANCE), dodge->max_chance);
    bool dodged = roll(p, chance);
    explain(p, FRAY_STEP_DODGE, chance, dodged, 0);
    if (dodged)
        world_report(p->w, FRAY_EVENT_DODGE, p->attacker, p->victim)->dodge_cause = "dodge";
    return dodged;
}

static void meet_armor(passage *p)
{
    double unpierced =
        (1 - p->defence_ignored) * (1 - lesser(attackers(p, FRAY_STAT_PENETRATION), 1));
    double defence = victims(p, FRAY_STAT_DEFENSE) * unpierced * p->settings->defense_scaling;
    double toughness = victims(p, FRAY_STAT_TOUGHNESS) * (1 - p->toughness_ignored) *
                       p->settings->toughness_scaling;
    p->damage = p->damage * 100 / (100 + defence + toughness);
    explain(p, FRAY_STEP_ARMOR, 100 / (100 + defence + toughness), defence, toughness);
}

static void meet_resistance(passage *p)
{
    const mmo_resistance_settings *resistance = &p->settings->resistance;
    double share = clamp(victims(p, FRAY_STAT_RESIST_PHYSICAL + (fray_stat)p->offence.type),
                         -resistance->max, resistance->max);
    if (!resistance->enabled || share == 0)
        return;
    p->damage *= 1 - share;
    explain_with(p, FRAY_STEP_RESISTANCE, mmo_damage_type_names[p->offence.type], share, 0, 0);
}

static void take_off(passage *p, double share, fray_mmo_kind kind)
{
    note(p, (fray_mmo_event){.amount = p->damage * share, .kind = kind});
    p->damage *= 1 - share;
}

static void roll_parry(passage *p)
{
    const mmo_parry_settings *parry = &p->settings->parry;
    if (!parry->enabled)
        return;
    bool is_raised = shield_meets(p->w->content, p->victim, p->hit);
    double chance =
        lesser(victims(p, FRAY_STAT_PARRY_CHANCE) + (is_raised ? parry->raised_shield_chance : 0),
               parry->max_chance);
    double share =
        clamp(parry->mitigation + (mmo_has_shield(p->w, p->victim) ? parry->shield_mitigation : 0) -
                  mmo_traits_of(p->settings, p->offence.identity)->parry_break,
              0, parry->max_mitigation);
    bool parried = roll(p, chance);
    if (parried)
        take_off(p, share, FRAY_MMO_PARRY);
    explain(p, FRAY_STEP_PARRY, chance, parried, share);
}

static void meet_guard(passage *p)
{
    if (!mmo_ability_is_active(p->w, p->victim, MMO_GUARD))
        return;
    double share = lesser(p->settings->abilities.guard_reduction +
                              mmo_traits_of(p->settings, p->defence->identity)->guard_bonus,
                          MMO_MOST_GUARD);
    take_off(p, share, FRAY_MMO_GUARDED);
    explain(p, FRAY_STEP_GUARD, share, 0, 0);
    mmo_open_combo(p->w, p->victim, MMO_GUARD_COUNTER);
}

/* The hit that opened a window has had the minimum, so its excess does not get it again. */
static void raise_to_minimum(passage *p)
{
    if (!p->is_fresh || p->damage >= p->settings->min_damage)
        return;
    p->damage = p->settings->min_damage;
    explain(p, FRAY_STEP_MINIMUM, p->damage, 0, 0);
}

/* ---- What follows ---- */

static void inflict_statuses(const passage *p)
{
    const double *natural =
        mmo_attributes_of(p->settings, mmo_seat_of(p->w, p->attacker))->inflicts;
    const double *by_weapon = mmo_traits_of(p->settings, p->offence.identity)->inflicts;
    for (mmo_status which = 0; which < MMO_STATUSES; which++)
        if (mmo_status_is_on(p->settings, which) &&
            roll(p, (natural[which] + by_weapon[which]) * lesser(p->hit->force, 1)))
            mmo_inflict(p->w, p->victim, which, p->attacker);
}

static void land(const passage *p, double raw)
{
    const world *w = p->w;
    fighter *victim = p->victim;
    for (int i = 0; i < p->news_count; i++)
        mmo_report(w, p->attacker, victim, p->news[i]);
    if (p->settings->log_damage)
        mmo_report(w, p->attacker, victim,
                   (fray_mmo_event){mmo_damage_type_names[p->offence.type], .amount = p->damage,
                                    .figures = {(float)raw}, .kind = FRAY_MMO_LOG});
    float through_window = (float)raw - (p->is_fresh ? 0 : victim->window_damage);
    if (p->is_fresh)
        victim->window_ticks = WINDOW_TICKS;
    victim->window_damage = (float)raw;
    double felt = lesser(p->damage, victim->health + victim->absorption);
    blow landed = *p->hit;
    landed.critical = p->is_critical;
    wound(w, victim, &landed, through_window, (float)p->damage, p->is_fresh);
    if (p->is_fresh && is_alive(victim))
        inflict_statuses(p);
    mmo_train(w, p->attacker, victim, felt);
}

/* The window compares raw damage, before any roll, so that luck cannot beat the limit on how often
 * one is hit. */
static hurt_outcome pass_through(passage *p)
{
    double raw = raw_damage(p);
    if (!p->is_fresh && (float)raw <= p->victim->window_damage) {
        explain(p, FRAY_STEP_WINDOW, raw, p->victim->window_damage, 0);
        return HURT_IGNORED;
    }
    if (is_dodged(p))
        return HURT_IGNORED;
    start_from_raw(p, raw);
    roll_critical(p);
    spend_abilities(p);
    suffer_weaken(p);
    apply_type(p);
    meet_armor(p);
    meet_resistance(p);
    roll_parry(p);
    meet_guard(p);
    raise_to_minimum(p);
    land(p, raw);
    return p->is_fresh ? HURT_FRESH : HURT_EXCESS;
}

/* ---- Which way a blow goes ---- */

/* As in the game, the item lags a tick behind the hand, and its enchantments do not. So a change of
 * slot cannot give one weapon the charge of another. Anything but a melee weapon is a fist. */
static item_stack swung_weapon(const world *w, const fighter *f)
{
    item_stack weapon = *held_stack(f);
    weapon.item = f->wielded;
    return mmo_is_melee_weapon(type_of(w->content, &weapon)) ? weapon : (item_stack){0};
}

static void take_profiles(passage *p)
{
    item_stack weapon = p->hit->weapon ? *p->hit->weapon : swung_weapon(p->w, p->attacker);
    p->is_unarmed = weapon.item == NO_ITEM && mmo_is_player(p->w, p->attacker);
    p->offence = *mmo_profile_with(p->w, p->attacker, &weapon);
    p->defence = mmo_profile_of(p->w, p->victim);
}

mmo_world_rule mmo_rule_against(const world *w, unsigned rules, const fighter *attacker,
                                const fighter *victim)
{
    if (rules & MMO_SAFE_ZONE)
        return MMO_SAFE_ZONE;
    int players = mmo_is_player(w, attacker) + mmo_is_player(w, victim);
    return rules & (players == 2 ? MMO_NO_PVP : players == 1 ? MMO_NO_PVE : 0);
}

static bool is_attack(damage_cause cause)
{
    return cause == CAUSE_MELEE || cause == CAUSE_SWEEP || cause == CAUSE_ARROW;
}

hurt_outcome mmo_hurt(const world *w, fighter *victim, const blow *hit)
{
    if (!is_alive(victim))
        return HURT_IGNORED;
    /* An arrow whose archer has left has no profile, and still may not land in a safe zone. */
    if (!hit->attacker)
        return is_attack(hit->cause) && mmo_place_of(w, victim).rules & MMO_SAFE_ZONE
                   ? HURT_IGNORED
                   : hurt_plainly(w, victim, hit);
    fighter *attacker = &w->state->fighters[seat_of(hit->attacker)];
    /* Both ends count, so that no area shelters one who shoots out of it. */
    unsigned rules = mmo_place_of(w, attacker).rules | mmo_place_of(w, victim).rules;
    mmo_world_rule broken = attacker == victim ? 0 : mmo_rule_against(w, rules, attacker, victim);
    if (broken && is_attack(hit->cause))
        mmo_report(w, attacker, victim,
                   (fray_mmo_event){mmo_world_rule_names[__builtin_ctz(broken)],
                                    .kind = FRAY_MMO_FORBIDDEN});
    if (broken)
        return HURT_IGNORED;
    if (!is_attack(hit->cause) || mmo_seat_of(w, victim)->who.entity == MMO_ENTITY_ARMOR_STAND)
        return hurt_plainly(w, victim, hit);
    passage p = {w,
                 mmo_settings_of(w),
                 hit,
                 attacker,
                 victim,
                 .is_fresh = victim->window_ticks <= WINDOW_OPEN_TICKS,
                 .explains = mmo_layer_of(w)->explains && world_has_room(w)};
    if (rules & MMO_DISABLE_CUSTOM_COMBAT) {
        explain(&p, FRAY_STEP_VANILLA, 0, 0, 0);
        return hurt_plainly(w, victim, hit);
    }
    take_profiles(&p);
    return pass_through(&p);
}
