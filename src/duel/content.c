#include "duel/content.h"

#include "duel/choice.h"

#define FIGURE(key, type, member, least, most)                                                     \
    FIELD(key, type, member, read_int, .min = (least), .max = (most))
#define FIGURES(key, member, listed, each)                                                         \
    FIELD(key, duel_tuning, member, read_named_array, .names = (listed), .element = (each))
#define EFFORT(key, member) FIELD(key, duel_tuning, member, read_record, .record = &effort_schema)

static const field effort_fields[] = {
    FIGURE("ticks", duel_effort, ticks, 1, 1000),
    FIGURE("stamina", duel_effort, stamina, 0, 1000),
    {0},
};
static const schema effort_schema = {.fields = effort_fields};

static const field distance_element = ELEMENT(int, read_int, .min = 1, .max = 1000);
static const field percent_element = ELEMENT(int, read_int, .max = 1000);

static const field tuning_fields[] = {
    FIGURES("distances", band_limits, duel_band_names, &distance_element),
    FIGURES("attack-time", attack_time_percent, duel_attack_names, &percent_element),
    FIGURES("strength-damage", strength_percent, duel_balance_names, &percent_element),
    FIGURE("carry-per-strength", duel_tuning, carry_per_strength, 1, 1000),
    FIGURE("large-size", duel_tuning, large_size, 0, 1000),
    FIGURE("one-handed-time", duel_tuning, one_handed_percent, 100, 1000),
    FIGURE("lame-time", duel_tuning, lame_percent, 100, 1000),
    FIGURE("dazed-wisdom", duel_tuning, dazed_percent, 1, 100),
    FIGURE("debt-guard", duel_tuning, debt_guard_ticks, 0, 1000),
    FIGURE("attack-stamina", duel_tuning, attack_stamina, 0, 1000),
    FIGURE("stamina-per-weight", duel_tuning, stamina_per_weight_percent, 0, 1000),
    FIGURE("item-stamina", duel_tuning, item_stamina, 0, 1000),
    FIGURE("grip-stamina", duel_tuning, grip_stamina, 0, 1000),
    EFFORT("step", step),
    EFFORT("dodge", dodge),
    EFFORT("block", block),
    EFFORT("climb", climb),
    EFFORT("shake", shake),
    EFFORT("rest", rest),
    FIGURE("skill-power", duel_tuning, skill_power_percent, 0, 100),
    FIGURE("skill-speed", duel_tuning, skill_speed_percent, 0, 4),
    FIGURE("uses-per-level", duel_tuning, uses_per_level, 1, 1000),
    {0},
};
static const schema tuning_schema = {.fields = tuning_fields};

static const field wits_fields[] = {
    FIGURE("defend", duel_wits, defend_percent, 0, 100),
    FIGURE("timing", duel_wits, timing_percent, 0, 100),
    FIGURE("aim", duel_wits, aim_percent, 0, 100),
    FIGURE("spacing", duel_wits, spacing_percent, 0, 100),
    FIGURE("patience", duel_wits, patience_percent, 0, 100),
    FIGURE("rest-below", duel_wits, rest_below_percent, 0, 90),
    FIGURE("hesitation", duel_wits, hesitation_ticks, 0, 100),
    FIELD("climbs", duel_wits, climbs, read_bool),
    {0},
};
const schema duel_wits_schema = {.fields = wits_fields};
static const field wits_element = ELEMENT(duel_wits, read_record, .record = &duel_wits_schema);

/* One stack, or a list of those that come together. */
static bool read_prize(reader *r, const field *f, const node *value, void *out)
{
    if (value->kind == NODE_LIST)
        return value->count > 0 ? read_list(r, f, value, out)
                                : reader_expected(r, value, "at least one item");
    duel_stack *only = reader_take(r, 1, sizeof *only);
    *(duel_stacks *)out = (duel_stacks){only, 1};
    return only && schema_read(r, &duel_stack_schema, value, only);
}

static const field prize_element =
    ELEMENT(duel_stacks, read_prize, .key = "prize", .max = 4, .element = &duel_stack_element);

static const field rung_fields[] = {
    FIELD("story", duel_rung, story, read_text, .max = 1000),
    FIELD("opponents", duel_rung, opponents, read_node, .required = true),
    FIELD("prizes", duel_rung, prizes, read_list, .max = DUEL_MAX_PRIZES,
          .element = &prize_element),
    {0},
};
static const schema rung_schema = {.fields = rung_fields};
static const field rung_element = ELEMENT(duel_rung, read_record, .record = &rung_schema);

typedef struct written_content {
    const node *weapons, *armor, *supplies;
    duel_content tables;
} written_content;

/* Read as soon as the three tables are known, since what follows names their items. */
static bool read_supplies(reader *r, const field *f, const node *value, void *out)
{
    written_content *written = (written_content *)((char *)out - f->offset);
    r->context = &written->tables;
    return duel_catalogue_read(r, written->weapons, written->armor, value,
                               &written->tables.catalogue);
}

static const field content_fields[] = {
    FIELD("weapons", written_content, weapons, read_node),
    FIELD("armor", written_content, armor, read_node),
    FIELD("supplies", written_content, supplies, read_supplies, .required = true),
    FIELD("bodies", written_content, tables.bodies, read_table, .element = &duel_body_element),
    FIELD("tuning", written_content, tables.tuning, read_record, .record = &tuning_schema),
    FIELD("difficulties", written_content, tables.difficulties, read_named_array,
          .names = duel_difficulty_names, .element = &wits_element),
    FIELD("creatures", written_content, tables.creatures, read_node),
    FIELD("ladder", written_content, tables.ladder, read_table, .element = &rung_element),
    {0},
};
static const schema content_schema = {.fields = content_fields, .version = 1};

static bool check_part_name(reader *r, const duel_content *content, const node *name)
{
    if (name->kind != NODE_SCALAR)
        return reader_expected(r, name, "the name of a part");
    for (size_t i = 0; i < content->bodies.count; i++)
        if (duel_part_keyed(&content->bodies.items[i], duel_name_key(name->text)) != DUEL_NONE)
            return true;
    name_hint hint = name_hint_for(name->text);
    for (size_t i = 0; i < content->bodies.count; i++)
        for (size_t k = 0; k < content->bodies.items[i].parts.count; k++)
            name_hint_offer(&hint, content->bodies.items[i].parts.items[k].name);
    return error_at(r->error, name->at, "no body has a part called '%.80s'%s", name->text,
                    name_hint_text(&hint));
}

static bool check_covers(reader *r, const duel_content *content)
{
    for (size_t i = 0; i < content->catalogue.count; i++)
        for (size_t k = 0; k < content->catalogue.items[i].covers.count; k++)
            if (!check_part_name(r, content, content->catalogue.items[i].covers.items[k]))
                return false;
    return true;
}

static bool check_distances(reader *r, const node *branch, const duel_tuning *tuning)
{
    for (int band = 1; band < DUEL_BANDS; band++)
        if (tuning->band_limits[band] <= tuning->band_limits[band - 1])
            return error_at(r->error, node_get(node_get(branch, "tuning"), "distances")->at,
                            "'%s' must be further than '%s'", duel_band_names[band],
                            duel_band_names[band - 1]);
    return true;
}

bool duel_content_read(reader *r, const node *branch, duel_content *out)
{
    written_content written = {0};
    bool read = schema_read(r, &content_schema, branch, &written);
    *out = written.tables;
    r->context = out;
    return read && check_covers(r, out) && check_distances(r, branch, &out->tuning) &&
           (out->creatures->kind == NODE_MAP ||
            reader_expected(r, out->creatures, "'name: value' pairs"));
}
