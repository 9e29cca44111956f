#include "realtime/content.h"

#include "core/text.h"

const char *const enchantment_names[ENCHANT_COUNT + 1] = {
    [ENCHANT_SHARPNESS] = "sharpness",
    [ENCHANT_KNOCKBACK] = "knockback",
    [ENCHANT_SWEEPING_EDGE] = "sweeping_edge",
    [ENCHANT_PROTECTION] = "protection",
    [ENCHANT_FEATHER_FALLING] = "feather_falling",
    [ENCHANT_UNBREAKING] = "unbreaking",
    [ENCHANT_BLAST_PROTECTION] = "blast_protection",
    [ENCHANT_FIRE_PROTECTION] = "fire_protection",
    [ENCHANT_PROJECTILE_PROTECTION] = "projectile_protection",
    [ENCHANT_FIRE_ASPECT] = "fire_aspect",
    [ENCHANT_DENSITY] = "density",
    [ENCHANT_BREACH] = "breach",
    [ENCHANT_WIND_BURST] = "wind_burst",
    [ENCHANT_POWER] = "power",
    [ENCHANT_PUNCH] = "punch",
    [ENCHANT_FLAME] = "flame",
    [ENCHANT_QUICK_CHARGE] = "quick_charge",
    [ENCHANT_PIERCING] = "piercing",
    [ENCHANT_EFFICIENCY] = "efficiency",
    [ENCHANT_MENDING] = "mending",
};

const char *const effect_names[EFFECT_COUNT + 1] = {
    [EFFECT_SPEED] = "speed",
    [EFFECT_SLOWNESS] = "slowness",
    [EFFECT_STRENGTH] = "strength",
    [EFFECT_WEAKNESS] = "weakness",
    [EFFECT_RESISTANCE] = "resistance",
    [EFFECT_ABSORPTION] = "absorption",
    [EFFECT_REGENERATION] = "regeneration",
    [EFFECT_FIRE_RESISTANCE] = "fire_resistance",
    [EFFECT_BLINDNESS] = "blindness",
    [EFFECT_INSTANT_HEALTH] = "instant_health",
    [EFFECT_INSTANT_DAMAGE] = "instant_damage",
};

static const char *const medium_names[] = {"none", "water", "lava", "web", "ladder", "fire", NULL};

const field level_element = ELEMENT(uint8_t, read_numeral, .max = UINT8_MAX);

static const field dose_fields[] = {
    FIELD("level", dose, level, read_numeral, .required = true, .max = UINT8_MAX),
    FIELD("ticks", dose, ticks, read_int, .min = 1, .max = 10000000),
    {0},
};
static const schema dose_schema = {.fields = dose_fields, .shorthand = "level"};
static const field dose_element = ELEMENT(dose, read_record, .record = &dose_schema);

static bool read_doses(reader *r, const field *f, const node *value, void *out)
{
    const field by_name = {f->key, .names = effect_names, .element = &dose_element};
    return read_named_array(r, &by_name, value, out);
}

bool read_lasting_doses(reader *r, const field *f, const node *value, void *out)
{
    for (size_t i = 0; value->kind == NODE_MAP && i < value->count; i++)
        if (name_index(value->keys[i]->text, effect_names) >= EFFECT_INSTANT_HEALTH)
            return error_at(r->error, value->keys[i]->at, "%s acts at once, so it needs a potion",
                            value->keys[i]->text);
    return read_doses(r, f, value, out);
}

static const field potion_fields[] = {
    FIELD("effects", potion_type, doses, read_doses, .required = true),
    {0},
};
static const schema potion_schema = {.fields = potion_fields};
static const field potion_element = ELEMENT(potion_type, read_record, .record = &potion_schema);

static const char *const projectile_names[PROJECTILE_KINDS + 1] = {
    "splash_potion", "experience_bottle", "ender_pearl", "wind_charge", "arrow"};

const char *entity_name(entity_kind kind)
{
    return kind == ENTITY_CRYSTAL ? "end_crystal" : projectile_names[kind];
}

static const field projectile_fields[] = {
    FIELD("gravity", projectile_type, gravity, read_number, .max = 0.1),
    FIELD("drag", projectile_type, drag, read_number, .max = 1),
    FIELD("water-drag", projectile_type, water_drag, read_number, .max = 1),
    FIELD("spread", projectile_type, spread, read_number, .max = 1),
    FIELD("damage", projectile_type, damage, read_number, .max = 2048),
    {0},
};
static const schema projectile_schema = {.fields = projectile_fields};
static const field projectile_element =
    ELEMENT(projectile_type, read_record, .record = &projectile_schema);

const char *const blast_names[BLAST_KINDS + 1] = {"crystal", "anchor", "wind_charge", "wind_burst"};

static const field push_element = ELEMENT(double, read_number, .max = 10);
static const field blast_fields[] = {
    FIELD("power", blast_type, power, read_number, .min = 0.1, .max = MAX_BLAST_POWER),
    FIELD("push", blast_type, push, read_list, .element = &push_element),
    {0},
};
static const schema blast_schema = {.fields = blast_fields};
static const field blast_element = ELEMENT(blast_type, read_record, .record = &blast_schema);

static const field switches_fields[] = {
    FIELD("attribute-swapping", rule_switches, attribute_swapping, read_bool),
    FIELD("shield-stun", rule_switches, shield_stun, read_bool),
    {0},
};
static const schema switches_schema = {.fields = switches_fields};

static const field scaling_fields[] = {
    FIELD("base", scaling, base, read_number, .max = 100),
    FIELD("per-level", scaling, per_level, read_number, .max = 100),
    FIELD("relief-per-level", scaling, relief_per_level, read_number, .max = 1),
    {0},
};
static const schema scaling_schema = {.fields = scaling_fields};
static const field scaling_element = ELEMENT(scaling, read_record, .record = &scaling_schema);

const block_traits ordinary_block = {
    .slipperiness = ORDINARY_SLIPPERINESS, .speed_factor = 1, .flow_ticks = 5, .flow_drop = 1};

static const field traits_fields[] = {
    FIELD("slipperiness", block_traits, slipperiness, read_number, .min = 0.3, .max = 1),
    FIELD("speed-factor", block_traits, speed_factor, read_number, .max = 1),
    FIELD("medium", block_traits, medium, read_choice, .names = medium_names),
    FIELD("damage", block_traits, damage, read_number, .max = 2048),
    FIELD("burn-ticks", block_traits, burn_ticks, read_int, .max = 72000),
    FIELD("flow-ticks", block_traits, flow_ticks, read_int, .min = 1, .max = 72000),
    FIELD("flow-drop", block_traits, flow_drop, read_int, .min = 1, .max = 8),
    FIELD("holds-crystal", block_traits, holds_crystal, read_bool),
    FIELD("charges-anchor", block_traits, charges_anchor, read_bool),
    {0},
};
static const schema traits_schema = {traits_fields, sizeof(block_traits),
                                     .defaults = &ordinary_block};
static const field traits_element = ELEMENT(block_traits, read_record, .record = &traits_schema);

static bool read_traits_table(reader *r, const field *f, const node *value, void *out)
{
    for (size_t i = 0; value->kind == NODE_MAP && i < value->count; i++)
        if (table_read(r, "block", block_types, block_type_count, sizeof *block_types,
                       value->keys[i]) < 0)
            return false;
    return read_table(r, f, value, out);
}

bool read_position(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    const field anywhere = {.min = -WORLD_RADIUS, .max = WORLD_RADIUS};
    const field height = ELEMENT(double, read_number, .min = WORLD_MIN_Y, .max = WORLD_MAX_Y);
    return read_point(r, &anywhere, value, out) &&
           read_number(r, &height, value->values[1], &((vec3 *)out)->y);
}

static bool read_cell(reader *r, const node *value, vec3 *out)
{
    if (!read_position(r, NULL, value, out))
        return false;
    const double axes[] = {out->x, out->y, out->z};
    for (size_t i = 0; i < 3; i++)
        if (axes[i] != floor(axes[i]))
            return reader_expected(r, value->values[i], "a whole number, as a block's place is");
    return true;
}

typedef struct written_fill {
    const node *at;
    const node *to;
    block_state block;
} written_fill;

static const field fill_fields[] = {
    FIELD("at", written_fill, at, read_node, .required = true),
    FIELD("to", written_fill, to, read_node),
    FIELD("block", written_fill, block, read_block_state, .required = true),
    {0},
};
static const schema fill_schema = {.fields = fill_fields};

static bool read_fill(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    written_fill written = {0};
    vec3 a = {0};
    vec3 b = {0};
    if (!schema_read(r, &fill_schema, value, &written) || !read_cell(r, written.at, &a) ||
        !read_cell(r, written.to ? written.to : written.at, &b))
        return false;
    *(block_fill *)out = (block_fill){
        .min = {(int)lesser(a.x, b.x), (int)lesser(a.y, b.y), (int)lesser(a.z, b.z)},
        .max = {(int)greater(a.x, b.x), (int)greater(a.y, b.y), (int)greater(a.z, b.z)},
        .block = written.block,
        .written_at = value->at,
    };
    return true;
}

const field block_fill_element = ELEMENT(block_fill, read_fill);
static const field spawn_element = ELEMENT(vec3, read_position);

static const field arena_fields[] = {
    FIELD("ground", arena, ground, read_block_state, .required = true),
    FIELD("blocks", arena, blocks, read_list, .element = &block_fill_element),
    FIELD("spawns", arena, spawns, read_list, .element = &spawn_element),
    FIELD("yaw", arena, yaw, read_number, .min = -360, .max = 360),
    FIELD("modes", arena, modes, read_node),
    {0},
};
const schema arena_schema = {.fields = arena_fields, .version = 1};
static const field arena_element = ELEMENT(arena, read_record, .record = &arena_schema);

static const field content_fields[] = {
    FIELD("items", realtime_content, items, read_table, .element = &item_element),
    FIELD("enchantments", realtime_content, enchantments, read_named_array,
          .names = enchantment_names, .element = &scaling_element),
    FIELD("effects", realtime_content, effects, read_named_array, .names = effect_names,
          .element = &scaling_element),
    FIELD("potions", realtime_content, potions, read_table, .element = &potion_element),
    FIELD("projectiles", realtime_content, projectiles, read_named_array, .names = projectile_names,
          .element = &projectile_element),
    FIELD("blasts", realtime_content, blasts, read_named_array, .names = blast_names,
          .element = &blast_element),
    FIELD("switches", realtime_content, switches, read_record, .record = &switches_schema),
    FIELD("blocks", realtime_content, blocks, read_traits_table, .element = &traits_element),
    FIELD("arenas", realtime_content, arenas, read_table, .element = &arena_element),
    {0},
};
const schema realtime_content_schema = {.fields = content_fields};
