#include "campaign/tactics/appraisal.h"

#include "campaign/tactics/camp.h"
#include "campaign/tactics/market.h"
#include "tactics/attack.h"
#include "tactics/gear.h"

enum {
    YARD_SIDE = 5,
    TRIAL_BLOWS = 6,
    DUMMY_HEALTH = 100000,
    AMPLE_BLOWS = 30,   /* a weapon with this many left will see out a battle */
    TYPICAL_ATTACK = 4, /* of an enemy, before its biome's extra */
    TYPICAL_ROUNDS = 4,
    USEFUL_SPEED = 6,
};

/* As shares of the whole. */
static const double spare_weapon_share = 0.1;
static const double other_reach_share = 0.2;
static const double bystander_share = 0.3;
static const double share_per_speed = 0.05;
static const double share_per_emerald = 0.01; /* of the tier's prices */
static const double ample_savings = 10;       /* beyond which emeralds are better spent */
static const double supply_premium = 1.3;     /* supplies are worth more than their base price... */
static const double ample_supplies = 40;      /* ...until there are this many emeralds' worth */

/* A dummy next to the hero, and another behind it. */
static void set_up_yard(const campaign *c, battle *yard)
{
    battle_state *state = yard->state;
    state->board.width = state->board.height = YARD_SIDE;
    for (int x = 1; x <= 2; x++) {
        unit *dummy = &state->units[state->unit_count++];
        *dummy = (unit){.enemy = true,
                        .at = tile_at(x, 0),
                        .health = DUMMY_HEALTH,
                        .base_max_health = DUMMY_HEALTH,
                        .blamed = NONE};
        dummy->base.of[STAT_STEADY] = 1;
        dummy->base.of[STAT_DEFENSE] = (int16_t)(1 + campaign_tier(c)->extra.defense);
    }
    battle_derive(yard);
}

/* Criticals are counted at their average, and other chances not at all. */
static double damage_per_turn(const battle *yard, int slot)
{
    battle_state scratch;
    rehearsal notes = {0};
    battle trial = battle_fork(yard, &scratch);
    trial.rehearsal = &notes;
    scratch.hero.held = (int8_t)slot;
    gear_refresh(&trial);
    const item_type *weapon = hero_weapon(&trial);
    const int16_t *stats = hero_of(&trial)->stats.of;
    int blows_left = weapon->durability && yard->content->rules.wear_per_use
                         ? (weapon->durability - scratch.hero.slots[slot].wear) /
                                   yard->content->rules.wear_per_use +
                               1
                         : AMPLE_BLOWS;
    int blows_per_turn = stats[STAT_AP] / attack_ap(&trial, weapon->ap);
    for (int i = 0; i < TRIAL_BLOWS; i++) {
        scratch.hero.ap_spent = 0;
        if (slot != NONE)
            scratch.hero.slots[slot].wear = 0;
        action_apply(&trial, (action){VERB_ATTACK, HERO, .at = tile_at(1, 0)});
    }
    int critical =
        least(100, stats[STAT_CRITICAL_PERCENT] +
                       stats[STAT_LUCK] * yard->content->rules.critical_percent_per_luck);
    double blow = (notes.damage[1] + bystander_share * notes.damage[2]) / TRIAL_BLOWS *
                  (100 + critical) / 100;
    return blow * blows_per_turn * (AMPLE_BLOWS + least(blows_left, AMPLE_BLOWS)) /
           (2 * AMPLE_BLOWS);
}

static double offence(const battle *yard)
{
    double best = damage_per_turn(yard, NONE);
    double spare = 0;
    double by_reach[2] = {best, 0};
    for (int slot = 0; slot < PACK_SLOTS; slot++) {
        const stack *own = &yard->state->hero.slots[slot];
        const item_type *item = item_of(yard->content, own);
        if (own->count == 0 || !is_weapon(item))
            continue;
        double damage = damage_per_turn(yard, slot);
        double *of_reach = &by_reach[item->pattern != REACH_MELEE];
        *of_reach = damage > *of_reach ? damage : *of_reach;
        double lesser = damage > best ? best : damage;
        spare = lesser > spare ? lesser : spare;
        best = damage > best ? damage : best;
    }
    return best + spare_weapon_share * spare +
           other_reach_share * (by_reach[0] + by_reach[1] - best);
}

static double toughness(const campaign *c, const battle *yard)
{
    const unit *hero = hero_of(yard);
    const int16_t *stats = hero->stats.of;
    int attack = TYPICAL_ATTACK + campaign_tier_index(c) + campaign_tier(c)->extra.attack;
    const int avoided[] = {dodge_percent(&c->content->rules, hero_armor_class(yard), attack),
                           stats[STAT_BLOCK_PERCENT], stats[STAT_EVASION_PERCENT],
                           stats[STAT_BRACED_PERCENT] / 2};
    double health = hero->max_health + TYPICAL_ROUNDS * stats[STAT_REGEN];
    for (size_t i = 0; i < sizeof avoided / sizeof *avoided; i++)
        health = health * 100 / (100 - within(avoided[i], 0, 99));
    /* Armor Class that gives no dodge yet is still a step towards some. */
    return health + hero_armor_class(yard) / 4.0;
}

static double supplies(const campaign *c, const progress *p)
{
    double value = 0;
    for (const stack *own = p->owned.slots; own < p->owned.slots + SLOT_COUNT; own++) {
        const item_type *item = item_of(c->content, own);
        if (own->count > 0 && (is_usable(item) || item->class == CLASS_AMMO))
            value += market_value(c->content, own) / 100.0;
    }
    return value < ample_supplies ? supply_premium * value
                                  : value / 2 + (supply_premium - 0.5) * ample_supplies;
}

double appraise(const campaign *c, const progress *p)
{
    battle_state scratch;
    battle yard = progress_hero_view(c->content, p, &scratch);
    set_up_yard(c, &yard);
    int tier = campaign_tier_index(c);
    double savings =
        p->owned.emeralds * 100.0 / (100 + tier * c->content->campaign->markup_percent);
    savings = savings < ample_savings ? savings : ample_savings + (savings - ample_savings) / 4;
    double nimbleness = 1 + share_per_speed * least(unit_speed(hero_of(&yard)), USEFUL_SPEED);
    return offence(&yard) * toughness(c, &yard) * nimbleness *
           (1 + share_per_emerald * (savings + supplies(c, p)));
}
