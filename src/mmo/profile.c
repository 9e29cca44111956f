#include "mmo/profile.h"

#include "realtime/shield.h"

/* The game's own limit on Protection, in points over all four pieces. */
static const double most_protection_points = 20;
static const double least_health = 0.001;

typedef struct resolving {
    const realtime_content *content;
    const mmo_settings *settings;
    const fighter *f;
    const mmo_seat *seat;
    bool is_player;
    mmo_profile *out;
} resolving;

static void give(const resolving *r, fray_stat_source source, fray_stat stat, double amount)
{
    r->out->stats[stat].from[source] += amount;
}

static double given_by(const resolving *r, fray_stat_source source, fray_stat stat)
{
    return r->out->stats[stat].from[source];
}

const mmo_identity_traits *mmo_traits_of(const mmo_settings *settings, mmo_identity identity)
{
    const mmo_identity_settings *all = &settings->identities;
    return &all->of[all->enabled && all->of[identity].enabled ? identity : MMO_NEUTRAL];
}

const mmo_attributes *mmo_attributes_of(const mmo_settings *settings, const mmo_seat *seat)
{
    int kind = seat->who.entity;
    return kind == MMO_ENTITY_PLAYER ? &settings->player : &settings->mobs[kind];
}

bool mmo_is_melee_weapon(const item_type *type)
{
    return type->kind == ITEM_WEAPON || type->kind == ITEM_SWORD || type->kind == ITEM_MACE;
}

static bool is_launcher(const item_type *type)
{
    return type->kind == ITEM_BOW || type->kind == ITEM_CROSSBOW;
}

static bool has_shield(const realtime_content *content, const fighter *f)
{
    return f->shield_disabled_ticks == 0 && shield_slot(content, f) >= 0;
}

bool mmo_has_shield(const world *w, const fighter *f)
{
    return has_shield(w->content, f);
}

/* ---- The sources ---- */

static void add_base(const resolving *r)
{
    const mmo_settings *s = r->settings;
    const mmo_attributes *attributes = mmo_attributes_of(s, r->seat);
    for (fray_stat stat = 0; stat < MMO_STATS; stat++)
        give(r, FRAY_FROM_BASE, stat, attributes->stats[stat]);
    if (r->seat->who.baby)
        r->out->stats[FRAY_STAT_HEALTH].from[FRAY_FROM_BASE] *= s->scaling.baby_health;
    give(r, FRAY_FROM_BASE, FRAY_STAT_DODGE_CHANCE,
         s->dodge.base_chance + (r->is_player ? s->dodge.player_chance : s->dodge.mob_chance));
    give(r, FRAY_FROM_BASE, FRAY_STAT_PARRY_CHANCE,
         r->is_player ? s->parry.chance : s->parry.mob_chance);
    r->out->type = attributes->damage_type;
}

static const mmo_gear *add_item(const resolving *r, const item_stack *stack)
{
    const mmo_gear *gear = &((const mmo_content *)r->content)->gear[stack->item];
    for (fray_stat stat = 0; stat < MMO_STATS; stat++)
        give(r, FRAY_FROM_GEAR, stat, gear->stats[stat]);
    return gear;
}

/* What the game would deal with it at full charge or full draw, and no crit. */
static double damage_of_weapon(const realtime_content *content, const item_stack *weapon)
{
    const item_type *type = type_of(content, weapon);
    if (!is_launcher(type))
        return type->damage + enchantment_value(content, weapon, ENCHANT_SHARPNESS);
    return type->launch_speed * (content->projectiles[ENTITY_ARROW].damage +
                                 enchantment_value(content, weapon, ENCHANT_POWER));
}

static void add_weapon(const resolving *r, const item_stack *weapon)
{
    const item_type *type = type_of(r->content, weapon);
    if (!mmo_is_melee_weapon(type) && !is_launcher(type))
        return;
    const mmo_gear *gear = add_item(r, weapon);
    double over_fist =
        damage_of_weapon(r->content, weapon) - r->content->items.items[NO_ITEM].damage;
    give(r, FRAY_FROM_GEAR, FRAY_STAT_ATTACK_DAMAGE,
         over_fist * (r->is_player ? 1 : r->settings->scaling.mob_weapon_share));
    give(r, FRAY_FROM_GEAR, FRAY_STAT_PENETRATION,
         enchantment_value(r->content, weapon, ENCHANT_BREACH));
    const mmo_identity_traits *traits = mmo_traits_of(r->settings, gear->identity);
    give(r, FRAY_FROM_GEAR, FRAY_STAT_CRIT_CHANCE, traits->crit_chance);
    give(r, FRAY_FROM_GEAR, FRAY_STAT_PARRY_CHANCE, traits->parry_chance);
    r->out->type = gear->type;
    r->out->identity = traits->enabled ? gear->identity : MMO_NEUTRAL;
}

static void add_armor(const resolving *r)
{
    const mmo_scaling_settings *rates = &r->settings->scaling;
    double protection = 0;
    double against_projectiles = 0;
    for (int slot = SLOT_HEAD; slot <= SLOT_FEET; slot++) {
        const item_stack *piece = &r->f->slots[slot];
        add_item(r, piece);
        protection += enchantment_value(r->content, piece, ENCHANT_PROTECTION);
        against_projectiles += enchantment_value(r->content, piece, ENCHANT_PROJECTILE_PROTECTION);
    }
    armor_totals armor = armor_of(r->content, r->f);
    give(r, FRAY_FROM_GEAR, FRAY_STAT_DEFENSE,
         armor.points * rates->defense_per_armor +
             lesser(protection, most_protection_points) * rates->defense_per_protection);
    give(r, FRAY_FROM_GEAR, FRAY_STAT_TOUGHNESS, armor.toughness);
    give(r, FRAY_FROM_GEAR, FRAY_STAT_RESIST_PIERCE,
         lesser(against_projectiles, most_protection_points) *
             rates->resistance_per_projectile_protection);
    if (has_shield(r->content, r->f)) {
        add_item(r, &r->f->slots[shield_slot(r->content, r->f)]);
        give(r, FRAY_FROM_GEAR, FRAY_STAT_PARRY_CHANCE, r->settings->parry.shield_chance);
    }
}

static void add_level(const resolving *r)
{
    const mmo_scaling_settings *rates = &r->settings->scaling;
    for (fray_stat stat = 0; rates->enabled && stat < MMO_STATS; stat++) {
        double each = r->is_player ? rates->player_per_level[stat]
                                   : rates->mob_per_level[stat] * given_by(r, FRAY_FROM_BASE, stat);
        give(r, FRAY_FROM_LEVEL, stat, each * (r->seat->level - 1));
    }
}

static int levels_gained(const resolving *r, mmo_skill skill)
{
    return mmo_skill_is_on(r->settings, skill) ? r->seat->skill_levels[skill] - 1 : 0;
}

static void add_skills(const resolving *r)
{
    const mmo_skill_traits *skills = r->settings->progression.of;
    const mmo_dodge_settings *dodge = &r->settings->dodge;
    give(r, FRAY_FROM_SKILLS, FRAY_STAT_ATTACK_DAMAGE,
         levels_gained(r, MMO_STRENGTH) * skills[MMO_STRENGTH].per_level);
    give(r, FRAY_FROM_SKILLS, FRAY_STAT_DEFENSE,
         levels_gained(r, MMO_DEFENSE) * skills[MMO_DEFENSE].per_level);
    if (dodge->from_progression)
        give(r, FRAY_FROM_SKILLS, FRAY_STAT_DODGE_CHANCE,
             levels_gained(r, dodge->skill) * dodge->chance_per_level);
}

static void add_effects(const resolving *r)
{
    give(r, FRAY_FROM_EFFECTS, FRAY_STAT_ATTACK_DAMAGE,
         effect_value(r->content, r->f, EFFECT_STRENGTH) -
             effect_value(r->content, r->f, EFFECT_WEAKNESS));
    give(r, FRAY_FROM_EFFECTS, FRAY_STAT_DEFENSE,
         r->f->effects[EFFECT_RESISTANCE].level * r->settings->scaling.defense_per_resistance);
}

static void add_biome(const resolving *r)
{
    const mmo_difficulty_settings *difficulty = &r->settings->difficulty;
    double extra = difficulty->biomes[r->seat->biome] - 1;
    for (fray_stat stat = 0; difficulty->enabled && stat < MMO_STATS; stat++)
        if (difficulty->stats >> stat & 1)
            give(r, FRAY_FROM_BIOME, stat,
                 extra * (given_by(r, FRAY_FROM_BASE, stat) + given_by(r, FRAY_FROM_LEVEL, stat)));
}

static double least_of(fray_stat stat)
{
    if (stat >= FRAY_STAT_RESIST_PHYSICAL)
        return -1;
    return stat == FRAY_STAT_HEALTH ? least_health : stat == FRAY_STAT_CRIT_DAMAGE;
}

static void sum_up(const resolving *r)
{
    const mmo_character *who = &r->seat->who;
    for (fray_stat stat = 0; stat < MMO_STATS; stat++) {
        mmo_resolved_stat *resolved = &r->out->stats[stat];
        double sum = 0;
        for (int source = 0; source < FRAY_FROM_SCENARIO; source++)
            sum += resolved->from[source];
        double value = who->fixed >> stat & 1 ? who->fixed_stats[stat] : sum;
        resolved->from[FRAY_FROM_SCENARIO] = value - sum;
        resolved->value = greater(value, least_of(stat));
    }
}

static void resolve(const world *w, const fighter *f, const item_stack *weapon, mmo_profile *out)
{
    const resolving r = {w->content,        mmo_settings_of(w),  f,
                         mmo_seat_of(w, f), mmo_is_player(w, f), out};
    *out = (mmo_profile){0};
    add_base(&r);
    add_weapon(&r, weapon);
    add_armor(&r);
    add_level(&r);
    add_effects(&r);
    if (r.is_player)
        add_skills(&r);
    else
        add_biome(&r);
    sum_up(&r);
}

/* ---- The cache ---- */

/* Gear changes in a dozen ways, from a click to a piece that breaks. To compare it on each use
 * cannot miss one. */
static mmo_outfit outfit_of(const world *w, const fighter *f, const item_stack *weapon)
{
    mmo_outfit outfit = {0};
    for (int i = 0; i < MMO_OUTFIT_PIECES; i++) {
        const item_stack *piece = i == 0 ? weapon : &f->slots[SLOT_HEAD + i - 1];
        outfit.items[i] = piece->item;
        memcpy(outfit.enchantments[i], piece->enchantments, ENCHANT_COUNT);
    }
    if (mmo_has_shield(w, f))
        outfit.shield = f->slots[shield_slot(w->content, f)].item;
    for (effect which = 0; which < EFFECT_COUNT; which++)
        outfit.effect_levels[which] = f->effects[which].level;
    return outfit;
}

static bool outfits_match(const mmo_outfit *a, const mmo_outfit *b)
{
    return a->shield == b->shield && memcmp(a->items, b->items, sizeof a->items) == 0 &&
           memcmp(a->enchantments, b->enchantments, sizeof a->enchantments) == 0 &&
           memcmp(a->effect_levels, b->effect_levels, sizeof a->effect_levels) == 0;
}

const mmo_profile *mmo_profile_with(const world *w, const fighter *f, const item_stack *weapon)
{
    mmo_seat *seat = mmo_seat_of(w, f);
    mmo_outfit outfit = outfit_of(w, f, weapon);
    if (!seat->cached || !outfits_match(&outfit, &seat->cached_outfit)) {
        resolve(w, f, weapon, &seat->cached_profile);
        seat->cached_outfit = outfit;
        seat->cached = true;
    }
    return &seat->cached_profile;
}

void mmo_refresh_profile(const world *w, fighter *f)
{
    mmo_seat_of(w, f)->cached = false;
    f->max_health = (float)mmo_profile_of(w, f)->stats[FRAY_STAT_HEALTH].value;
    f->health = (float)lesser(f->health, f->max_health);
}

mmo_sheet mmo_sheet_for(const world *w, const fighter *f)
{
    const mmo_profile *profile = mmo_profile_of(w, f);
    mmo_sheet shown = {.damage_type = mmo_damage_type_names[profile->type],
                       .identity = mmo_identity_names[profile->identity],
                       .level = mmo_seat_of(w, f)->level};
    memcpy(shown.stats, profile->stats, sizeof shown.stats);
    return shown;
}
