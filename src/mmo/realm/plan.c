#include "mmo/realm/plan.h"

#include "core/text.h"

enum { LONGEST_TICKS = 20 * 60 * 60 * 24 };

/* ---- realm.yml: the reader's context is the content ---- */

static const field camp_fields[] = {
    FIELD("blocks", camp_plan, blocks, read_number, .max = MAX_LAND_RADIUS),
    FIELD("heal-share", camp_plan, heal_share, read_number, .max = 1),
    FIELD("mends", camp_plan, mends, read_bool),
    FIELD("resupplies", camp_plan, resupplies, read_bool),
    FIELD("kit", camp_plan, kit, read_record, .record = &kit_schema),
    {0},
};
static const schema camp_schema = {.fields = camp_fields};

static const field realm_fields[] = {
    FIELD("name", realm_plan, name, read_text, .required = true, .max = 40),
    FIELD("camp", realm_plan, camp, read_record, .record = &camp_schema),
    FIELD("drop-ticks", realm_plan, drop_ticks, read_int, .required = true, .min = 20,
          .max = LONGEST_TICKS),
    FIELD("claim-ticks", realm_plan, claim_ticks, read_int, .max = LONGEST_TICKS),
    FIELD("land", realm_plan, land, read_land_plan, .required = true),
    {0},
};
static const schema realm_schema = {.fields = realm_fields};

/* ---- spawns.yml: the reader's context is the plan ---- */

static bool read_kind_name(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    const realm_plan *plan = r->context;
    *(int *)out = TABLE_READ(r, "mob", plan->kinds, value);
    return *(int *)out >= 0;
}

static bool read_common_kind(reader *r, const field *f, const node *value, void *out)
{
    const realm_plan *plan = r->context;
    return read_kind_name(r, f, value, out) &&
           (!kind_is_boss(&plan->kinds.items[*(int *)out]) ||
            error_at(r->error, value->at, "'%s' is a boss, so it belongs under 'boss:'",
                     value->text));
}

static bool read_boss_kind(reader *r, const field *f, const node *value, void *out)
{
    const realm_plan *plan = r->context;
    if (value->kind == NODE_SCALAR && names_match(value->text, "none"))
        return true;
    return read_kind_name(r, f, value, out) &&
           (kind_is_boss(&plan->kinds.items[*(int *)out]) ||
            error_at(r->error, value->at, "'%s' has no phases in mobs.yml, so it is no boss",
                     value->text));
}

static bool read_landmark_name(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    const realm_plan *plan = r->context;
    if (plan->spawns.lair.kind < 0)
        return true;
    *(int *)out = TABLE_READ(r, "landmark", plan->land.landmarks, value);
    return *(int *)out >= 0;
}

static const field kind_name = ELEMENT(int, read_common_kind);

static const field rule_fields[] = {
    FIELD("in", spawn_rule, written_in, read_node, .required = true),
    FIELD("levels", spawn_rule, levels, read_level_range, .required = true),
    FIELD("density", spawn_rule, density, read_number, .required = true, .max = 16),
    FIELD("mobs", spawn_rule, mobs, read_odds, .required = true, .max = 1e6, .element = &kind_name),
    {0},
};
static const schema rule_schema = {.fields = rule_fields};

static bool no_such_place(reader *r, const node *name)
{
    const realm_plan *plan = r->context;
    name_hint hint = name_hint_for(name->text);
    for (size_t i = 0; i < plan->land.biomes.count; i++)
        name_hint_offer(&hint, plan->land.biomes.items[i].name);
    for (size_t i = 0; i < plan->areas.count; i++)
        name_hint_offer(&hint, plan->areas.items[i].name);
    return error_at(r->error, name->at, "no biome or area is called '%.80s'%s", name->text,
                    name_hint_text(&hint));
}

static bool read_rule(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    const realm_plan *plan = r->context;
    spawn_rule *rule = out;
    if (!schema_read(r, &rule_schema, value, rule))
        return false;
    if (rule->written_in->kind != NODE_SCALAR)
        return reader_expected(r, rule->written_in, "the name of a biome or an area");
    rule->biome = TABLE_FIND(plan->land.biomes, rule->written_in->text);
    rule->area = rule->biome < 0 ? TABLE_FIND(plan->areas, rule->written_in->text) : -1;
    return rule->biome >= 0 || rule->area >= 0 || no_such_place(r, rule->written_in);
}

static const field rule_element = ELEMENT(spawn_rule, read_rule);

static const field lair_fields[] = {
    FIELD("kind", lair_plan, kind, read_boss_kind),
    FIELD("at", lair_plan, landmark, read_landmark_name, .required = true),
    FIELD("level", lair_plan, level, read_int, .required = true, .min = 1, .max = MMO_MAX_LEVEL),
    FIELD("blocks", lair_plan, blocks, read_number, .required = true, .min = 4, .max = 40),
    FIELD("return-ticks", lair_plan, return_ticks, read_int, .max = LONGEST_TICKS),
    {0},
};
static const lair_plan no_lair = {.kind = -1};
static const schema lair_schema = {lair_fields, sizeof no_lair, .defaults = &no_lair};

static const field spawn_fields[] = {
    FIELD("wake-blocks", spawn_plan, wake_blocks, read_int, .required = true, .min = 16,
          .max = 128),
    FIELD("sleep-ticks", spawn_plan, sleep_ticks, read_int, .max = LONGEST_TICKS),
    FIELD("respawn-ticks", spawn_plan, respawn_ticks, read_int, .max = LONGEST_TICKS),
    FIELD("clear-blocks", spawn_plan, clear_blocks, read_number, .max = 32),
    FIELD("leash-blocks", spawn_plan, leash_blocks, read_number, .required = true, .min = 8,
          .max = 128),
    FIELD("rules", spawn_plan, rules, read_list, .max = MAX_AREAS, .element = &rule_element),
    FIELD("boss", spawn_plan, lair, read_record, .record = &lair_schema),
    {0},
};
static const schema spawn_schema = {.fields = spawn_fields};

static bool index_rules(reader *r, spawn_plan *spawns)
{
    const spawn_rule *rules = spawns->rules.items;
    for (size_t i = 0; i < spawns->rules.count; i++) {
        for (size_t j = 0; j < i; j++)
            if (rules[j].biome == rules[i].biome && rules[j].area == rules[i].area)
                return error_at(r->error, rules[i].written_in->at,
                                "'%s' already has a rule, at line %d", rules[i].written_in->text,
                                rules[j].written_in->at.line);
        if (rules[i].biome >= 0)
            spawns->of_biome[rules[i].biome] = &rules[i];
    }
    return true;
}

bool realm_plan_read(reader *r, const mmo_content *content, realm_plan *out)
{
    const field areas = {"areas", .max = MAX_AREAS, .element = &mmo_area_element};
    *out = (realm_plan){.kinds = content->mobs};
    reader inner = *r;
    inner.context = content;
    if (!schema_read(&inner, &realm_schema, content->realm, out) ||
        (content->areas && !read_table(&inner, &areas, content->areas, &out->areas)))
        return false;
    inner.context = out;
    return schema_read(&inner, &spawn_schema, content->spawns, &out->spawns) &&
           index_rules(&inner, &out->spawns);
}
