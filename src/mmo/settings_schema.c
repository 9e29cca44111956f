/* The keys of combat.yml, in the shape of the file, and the hard cap of each number. */
#include "mmo/settings.h"

#include "core/state.h"
#include "core/text.h"

enum { HOUR_TICKS = 72000, MOST_STACKS = 10, MOST_POINTS = 1000000, MESSAGE_BYTES = 100 };

static bool is_over_cap(const reader *r, const field *f, const node *value)
{
    double number = 0;
    if (value->kind != NODE_SCALAR || !text_to_number(value->text, &number) || number <= f->max)
        return false;
    fray_error warning;
    error_at(&warning, value->at, "%s%s%.40s is over the hard cap, so %.15g is used",
             f->key ? f->key : "", f->key ? ": " : "", value->text, f->max);
    if (r->warnings.handle)
        r->warnings.handle(&warning, r->warnings.context);
    return true;
}

static bool read_capped(reader *r, const field *f, const node *value, void *out)
{
    if (!is_over_cap(r, f, value))
        return read_number(r, f, value, out);
    *(double *)out = f->max;
    return true;
}

static bool read_capped_int(reader *r, const field *f, const node *value, void *out)
{
    if (!is_over_cap(r, f, value))
        return read_int(r, f, value, out);
    store_integer(out, f->size, (int64_t)f->max);
    return true;
}

/* ---- Stats and attributes ---- */

#define STAT(name, stat, least, cap)                                                               \
    {                                                                                              \
        name, (stat) * sizeof(double), sizeof(double), read_capped, .min = (least), .max = (cap)   \
    }

static const field stat_fields[] = {
    STAT("health", FRAY_STAT_HEALTH, 0, MOST_POINTS),
    STAT("attack-damage", FRAY_STAT_ATTACK_DAMAGE, 0, MOST_POINTS),
    STAT("defense", FRAY_STAT_DEFENSE, 0, MOST_POINTS),
    STAT("toughness", FRAY_STAT_TOUGHNESS, 0, MOST_POINTS),
    STAT("crit-chance", FRAY_STAT_CRIT_CHANCE, 0, 1),
    STAT("crit-damage", FRAY_STAT_CRIT_DAMAGE, 0, 10),
    STAT("dodge-chance", FRAY_STAT_DODGE_CHANCE, 0, 1),
    STAT("parry-chance", FRAY_STAT_PARRY_CHANCE, 0, 1),
    STAT("penetration", FRAY_STAT_PENETRATION, 0, 1),
    STAT("resist-physical", FRAY_STAT_RESIST_PHYSICAL, -1, 1),
    STAT("resist-sharp", FRAY_STAT_RESIST_SHARP, -1, 1),
    STAT("resist-blunt", FRAY_STAT_RESIST_BLUNT, -1, 1),
    STAT("resist-pierce", FRAY_STAT_RESIST_PIERCE, -1, 1),
    STAT("resist-arcane", FRAY_STAT_RESIST_ARCANE, -1, 1),
    {0},
};
const schema mmo_stats_schema = {.fields = stat_fields};

static const field chance_element = ELEMENT(double, read_capped, .max = 1);

static const field attribute_fields[] = {
    INCLUDE(mmo_attributes, stats, &mmo_stats_schema),
    FIELD("damage-type", mmo_attributes, damage_type, read_choice, .names = mmo_damage_type_names),
    FIELD("inflicts", mmo_attributes, inflicts, read_named_array, .names = mmo_status_names,
          .element = &chance_element),
    {0},
};
static const schema attributes_schema = {.fields = attribute_fields};

/* Over what is there already, which is the layer beneath. */
static bool read_attributes(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    const mmo_attributes *read = out;
    const node *health = node_get(value, "health");
    return schema_read(r, &attributes_schema, value, out) &&
           (!health || read->stats[FRAY_STAT_HEALTH] > 0 ||
            reader_expected(r, health, "a health above 0"));
}

static const field attributes_element = ELEMENT(mmo_attributes, read_attributes);

static bool read_every_mob(reader *r, const field *f, const node *value, void *out)
{
    mmo_attributes *mobs = out;
    if (!read_attributes(r, f, value, mobs))
        return false;
    for (int entity = 1; entity < MMO_ENTITY_COUNT; entity++)
        mobs[entity] = mobs[0];
    return true;
}

static bool read_everyone(reader *r, const field *f, const node *value, void *out)
{
    mmo_settings *settings = out;
    bool read = read_every_mob(r, f, value, settings->mobs);
    settings->player = settings->mobs[0];
    return read;
}

/* ---- Tables by entity, biome and world ---- */

static const field multiplier_element = ELEMENT(double, read_capped, .max = 100);
static const field difficulty_element = ELEMENT(double, read_capped, .min = 0.01, .max = 100);
static const field reward_element = ELEMENT(double, read_capped, .max = MOST_POINTS);

/* One number, into every place of an array. */
static bool read_for_all(reader *r, const field *f, const node *value, void *out)
{
    double *numbers = out;
    if (!read_capped(r, f->element, value, numbers))
        return false;
    for (size_t i = 1; i < f->size / sizeof *numbers; i++)
        numbers[i] = numbers[0];
    return true;
}

/* A record whose other keys are biomes. `out` is the whole settings, as it is for a GROUP. */
static bool read_with_biomes(reader *r, const field *f, const node *value, void *out)
{
    if (value->kind != NODE_MAP)
        return reader_expected(r, value, "'key: value' pairs");
    node *own = node_new_map(r->memory, value->at, value->count);
    node *biomes = node_new_map(r->memory, value->at, value->count);
    if (!own || !biomes)
        return error_out_of_memory(r->error);
    for (size_t i = 0; i < value->count; i++) {
        const char *key = value->keys[i]->text;
        name_hint hint = name_hint_for(key);
        for (const field *known = f->record->fields; known->read; known++)
            name_hint_offer(&hint, known->key);
        bool is_own = name_index(key, mmo_biome_names) < 0 && name_hint_is_close(&hint);
        node_append(is_own ? own : biomes, value->keys[i], value->values[i]);
    }
    const field *fallback = &f->record->fields[0];
    const field table = {f->key, .names = mmo_biome_names, .element = fallback->element};
    return schema_read(r, f->record, own, out) &&
           read_named_array(r, &table, biomes, (char *)out + fallback->offset);
}

static bool read_world_multiplier(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    return read_capped(r, &multiplier_element, value, &((mmo_world_multiplier *)out)->factor);
}

static const field world_element = ELEMENT(mmo_world_multiplier, read_world_multiplier);

/* ---- The file ---- */

static const char *const refresh_names[] = {"reset", "extend", "keep", NULL};

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): members' paths cannot be put in brackets
#define KEY(name, member, ...) FIELD(name, mmo_settings, member, __VA_ARGS__)
#define FLAG(name, member) KEY(name, member, read_bool)
#define NUMBER(name, member, cap) KEY(name, member, read_capped, .max = cap)
#define SHARE(name, member) NUMBER(name, member, 1)
#define FACTOR(name, member, cap) KEY(name, member, read_capped, .min = 1, .max = cap)
#define WHOLE(name, member, least, cap) KEY(name, member, read_capped_int, .min = least, .max = cap)
#define MESSAGE(name, member) KEY(name, member, read_text, .max = MESSAGE_BYTES)
#define BY_ENTITY(name, member, each) \
    KEY(name, member, read_named_array, .names = mmo_entity_names, .element = each)

#define SCHEMA_OF(...) &(const schema){.fields = (const field[]){__VA_ARGS__, {0}}}
#define GROUP(name, ...) {name, .read = read_record, .record = SCHEMA_OF(__VA_ARGS__)}
/* For a group with groups in it, since clang-tidy's time doubles with each level of braces. */
#define SECTION(name, table) {name, .read = read_record, .record = &(const schema){.fields = table}}
#define BY_BIOME(name, member, each, ...) \
    {name, .read = read_with_biomes, \
     .record = SCHEMA_OF(KEY("default", member, read_for_all, .element = each), __VA_ARGS__)}

#define CURVE(member) \
    GROUP("curve", \
        WHOLE("base", member.base, 1, MOST_POINTS), \
        WHOLE("linear", member.linear, 0, MOST_POINTS), \
        WHOLE("quadratic", member.quadratic, 0, MOST_POINTS), \
        WHOLE("max_level", member.max_level, 1, MMO_MAX_LEVEL))
#define STATUS(name, which, ...) \
    GROUP(name, \
        FLAG("enabled", statuses.of[which].enabled), \
        WHOLE("duration_ticks", statuses.of[which].duration_ticks, 1, HOUR_TICKS), \
        WHOLE("max_stacks", statuses.of[which].max_stacks, 1, MOST_STACKS), \
        KEY("refresh", statuses.of[which].refresh, read_choice, .names = refresh_names), \
        __VA_ARGS__)
#define ABILITY(name, which, ...) \
    GROUP(name, \
        FLAG("enabled", abilities.of[which].enabled), \
        WHOLE("cooldown_ticks", abilities.of[which].cooldown_ticks, 0, HOUR_TICKS), \
        MESSAGE("message", abilities.of[which].message), \
        __VA_ARGS__)
#define COMBO(name, which) \
    GROUP(name, \
        FLAG("enabled", combos.of[which].enabled), \
        FACTOR("damage_multiplier", combos.of[which].multiplier, 3), \
        MESSAGE("message", combos.of[which].message))
// NOLINTEND(bugprone-macro-parentheses)

static const field typed_damage_group[] = {
    FLAG("enabled", types.enabled),
    GROUP("sharp",
        SHARE("max_bonus", types.sharp_bonus),
        KEY("none_at_defense", types.sharp_defense, read_capped, .min = 1, .max = MOST_POINTS)),
    GROUP("blunt",
        SHARE("max_bonus", types.blunt_bonus),
        KEY("full_at_defense", types.blunt_defense, read_capped, .min = 1, .max = MOST_POINTS)),
    GROUP("pierce",
        SHARE("defense_ignored", types.pierce_ignored),
        NUMBER("max_defense_ignored", types.pierce_most_ignored, 0.9)),
    GROUP("arcane",
        SHARE("toughness_ignored", types.arcane_ignored)),
    {0},
};

static const field dodge_group[] = {
    FLAG("enabled", dodge.enabled),
    SHARE("base_chance", dodge.base_chance),
    SHARE("player_chance", dodge.player_chance),
    SHARE("mob_chance", dodge.mob_chance),
    SHARE("max_chance", dodge.max_chance),
    GROUP("progression",
        FLAG("enabled", dodge.from_progression),
        KEY("skill", dodge.skill, read_choice, .names = mmo_skill_names),
        SHARE("chance_per_level", dodge.chance_per_level)),
    {0},
};

static const field weapon_identity_group[] = {
    FLAG("enabled", identities.enabled),
    GROUP("sword",
        FLAG("enabled", identities.of[MMO_SWORD].enabled),
        SHARE("crit_chance_bonus", identities.of[MMO_SWORD].crit_chance),
        SHARE("bleed_chance", identities.of[MMO_SWORD].inflicts[MMO_BLEED])),
    GROUP("axe",
        FLAG("enabled", identities.of[MMO_AXE].enabled),
        SHARE("parry_mitigation_reduction", identities.of[MMO_AXE].parry_break),
        SHARE("weaken_chance", identities.of[MMO_AXE].inflicts[MMO_WEAKEN])),
    GROUP("mace",
        FLAG("enabled", identities.of[MMO_MACE].enabled),
        SHARE("parry_chance_bonus", identities.of[MMO_MACE].parry_chance),
        SHARE("guard_bonus", identities.of[MMO_MACE].guard_bonus),
        SHARE("slow_chance", identities.of[MMO_MACE].inflicts[MMO_SLOW])),
    GROUP("trident",
        FLAG("enabled", identities.of[MMO_TRIDENT].enabled),
        SHARE("pierce_bonus", identities.of[MMO_TRIDENT].pierce_bonus)),
    {0},
};

static const field status_effects_group[] = {
    FLAG("enabled", statuses.enabled),
    STATUS("bleed", MMO_BLEED,
        WHOLE("interval_ticks", statuses.bleed_interval_ticks, 1, HOUR_TICKS),
        NUMBER("damage_per_stack", statuses.bleed_damage, MOST_POINTS)),
    STATUS("weaken", MMO_WEAKEN,
        SHARE("reduction_per_stack", statuses.weaken_reduction),
        NUMBER("max_reduction", statuses.weaken_max_reduction, 0.9)),
    STATUS("slow", MMO_SLOW,
        WHOLE("slowness_per_stack", statuses.slow_levels, 1, 6)),
    {0},
};

static const field progression_group[] = {
    FLAG("enabled", progression.enabled),
    FLAG("count_pvp", progression.counts_pvp),
    CURVE(progression.curve),
    GROUP("strength",
        FLAG("enabled", progression.of[MMO_STRENGTH].enabled),
        NUMBER("xp_per_damage", progression.of[MMO_STRENGTH].xp_rate, 1000),
        NUMBER("attack_per_level", progression.of[MMO_STRENGTH].per_level, 1000)),
    GROUP("defense",
        FLAG("enabled", progression.of[MMO_DEFENSE].enabled),
        NUMBER("xp_per_damage", progression.of[MMO_DEFENSE].xp_rate, 1000),
        NUMBER("defense_per_level", progression.of[MMO_DEFENSE].per_level, 1000)),
    GROUP("exploration",
        FLAG("enabled", progression.of[MMO_EXPLORATION].enabled),
        NUMBER("xp_per_chunk", progression.of[MMO_EXPLORATION].xp_rate, MOST_POINTS)),
    {0},
};

static const field abilities_group[] = {
    FLAG("enabled", abilities.enabled),
    NUMBER("global_cooldown_multiplier", abilities.cooldown_multiplier, 100),
    GROUP("feedback",
        FLAG("enabled", abilities.feedback),
        MESSAGE("cooldown_message", abilities.cooldown_message),
        MESSAGE("ended_message", abilities.lapsed_message)),
    ABILITY("heavy_strike", MMO_HEAVY_STRIKE,
        FLAG("require_permission", abilities.of[MMO_HEAVY_STRIKE].requires_permission),
        WHOLE("primed_ticks", abilities.of[MMO_HEAVY_STRIKE].duration_ticks, 1, 1200),
        FACTOR("damage_multiplier", abilities.heavy_multiplier, 4),
        NUMBER("range", abilities.heavy_range_blocks, 6),
        MESSAGE("hit_message", abilities.heavy_hit_message)),
    ABILITY("dash", MMO_DASH,
        FLAG("require_permission", abilities.of[MMO_DASH].requires_permission),
        WHOLE("double_tap_ticks", abilities.double_tap_ticks, 1, 40),
        NUMBER("horizontal_strength", abilities.dash_horizontal, 2.5),
        NUMBER("vertical_strength", abilities.dash_vertical, 1)),
    ABILITY("guard", MMO_GUARD,
        WHOLE("duration_ticks", abilities.of[MMO_GUARD].duration_ticks, 1, 200),
        NUMBER("damage_reduction", abilities.guard_reduction, MMO_MOST_GUARD)),
    {0},
};

static const field combos_group[] = {
    FLAG("enabled", combos.enabled),
    WHOLE("window_ticks", combos.window_ticks, 1, 200),
    FLAG("feedback", combos.feedback),
    COMBO("dash_to_heavy", MMO_DASH_TO_HEAVY),
    COMBO("guard_counter", MMO_GUARD_COUNTER),
    {0},
};

static const field xp_group[] = {
    FLAG("enabled", xp.enabled),
    FLAG("require_permission", xp.requires_permission),
    KEY("default", xp.rewards, read_for_all, .element = &reward_element),
    NUMBER("min", xp.min, MOST_POINTS),
    NUMBER("max", xp.max, MOST_POINTS),
    CURVE(xp.curve),
    GROUP("variants",
        NUMBER("adult", xp.adult, 100),
        NUMBER("baby", xp.baby, 100)),
    GROUP("multipliers",
        KEY("world", xp.worlds, read_table, .element = &world_element),
        BY_BIOME("biome", xp.biomes, &multiplier_element, {0})),
    BY_ENTITY("rewards", xp.rewards, &reward_element),
    {0},
};

static const field settings_fields[] = {
    FLAG("debug", debug),
    FLAG("log-damage", log_damage),
    NUMBER("min-damage", min_damage, MOST_POINTS),
    NUMBER("unarmed_flat_damage", unarmed_damage, MOST_POINTS),
    NUMBER("attack-scaling", attack_scaling, 100),
    NUMBER("defense-scaling", defense_scaling, 100),
    NUMBER("toughness-scaling", toughness_scaling, 100),
    GROUP("critical",
        FLAG("enabled", critical.enabled),
        SHARE("falling_bonus_chance", critical.falling_bonus_chance),
        SHARE("max_chance", critical.max_chance),
        FACTOR("max_multiplier", critical.max_multiplier, 10)),
    SECTION("typed_damage", typed_damage_group),
    GROUP("typed_resistance",
        FLAG("enabled", resistance.enabled),
        NUMBER("max_resistance", resistance.max, 0.95)),
    SECTION("dodge", dodge_group),
    GROUP("parry",
        FLAG("enabled", parry.enabled),
        SHARE("chance", parry.chance),
        SHARE("mob_chance", parry.mob_chance),
        SHARE("max_chance", parry.max_chance),
        SHARE("mitigation", parry.mitigation),
        NUMBER("max_mitigation", parry.max_mitigation, 0.95),
        SHARE("shield_bonus_chance", parry.shield_chance),
        SHARE("raised_shield_bonus_chance", parry.raised_shield_chance),
        SHARE("shield_bonus_mitigation", parry.shield_mitigation)),
    SECTION("weapon_identity", weapon_identity_group),
    SECTION("status_effects", status_effects_group),
    SECTION("progression", progression_group),
    SECTION("abilities", abilities_group),
    SECTION("combos", combos_group),
    SECTION("xp", xp_group),
    GROUP("scaling",
        FLAG("enabled", scaling.enabled),
        KEY("player_per_level", scaling.player_per_level, read_record, .record = &mmo_stats_schema),
        KEY("mob_per_level", scaling.mob_per_level, read_record, .record = &mmo_stats_schema),
        KEY("baby_health", scaling.baby_health, read_capped, .min = 0.01, .max = 100),
        SHARE("mob_weapon_share", scaling.mob_weapon_share),
        NUMBER("defense_per_armor", scaling.defense_per_armor, 1000),
        NUMBER("defense_per_protection", scaling.defense_per_protection, 1000),
        NUMBER("defense_per_resistance", scaling.defense_per_resistance, 1000),
        SHARE("resist_per_projectile_protection", scaling.resistance_per_projectile_protection)),
    GROUP("attributes",
        {"default", .read = read_everyone},
        KEY("player", player, read_attributes)),
    BY_BIOME("biome-difficulty", difficulty.biomes, &difficulty_element,
        FLAG("enabled", difficulty.enabled),
        KEY("stats", difficulty.stats, read_name_set, .names = mmo_stat_names)),
    GROUP("mobs",
        KEY("default", mobs, read_every_mob),
        BY_ENTITY("hostile", mobs, &attributes_element),
        BY_ENTITY("passive", mobs, &attributes_element)),
    {0},
};
// clang-format on

const schema mmo_settings_schema = {.fields = settings_fields, .version = 1};
