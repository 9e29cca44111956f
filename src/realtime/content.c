#include "realtime/content.h"

#include "core/text.h"

static const char *const item_kind_names[] = {"plain",      "weapon",   "sword", "shield", "helmet",
                                              "chestplate", "leggings", "boots", NULL};

const char *const enchantment_names[ENCHANT_COUNT + 1] = {
    [ENCHANT_SHARPNESS] = "sharpness",
    [ENCHANT_KNOCKBACK] = "knockback",
    [ENCHANT_SWEEPING_EDGE] = "sweeping_edge",
    [ENCHANT_PROTECTION] = "protection",
    [ENCHANT_FEATHER_FALLING] = "feather_falling",
    [ENCHANT_UNBREAKING] = "unbreaking",
};

const char *const effect_names[EFFECT_COUNT + 1] = {
    [EFFECT_SPEED] = "speed",           [EFFECT_SLOWNESS] = "slowness",
    [EFFECT_STRENGTH] = "strength",     [EFFECT_WEAKNESS] = "weakness",
    [EFFECT_RESISTANCE] = "resistance", [EFFECT_ABSORPTION] = "absorption",
};

static const char *const medium_names[] = {"none", "water", "lava", "web", "ladder", NULL};

static const field item_fields[] = {
    FIELD("kind", item_type, kind, read_choice, .required = true, .names = item_kind_names),
    FIELD("stack-size", item_type, stack_size, read_int, .min = 1, .max = 99),
    FIELD("durability", item_type, durability, read_int, .max = 65535),
    FIELD("damage", item_type, damage, read_number, .max = 2048),
    FIELD("speed", item_type, attack_speed, read_number, .min = 0.01, .max = 1024),
    FIELD("wear-per-hit", item_type, wear_per_hit, read_int, .max = 65535),
    FIELD("guard-break-ticks", item_type, guard_break_ticks, read_int, .max = 72000),
    FIELD("armor", item_type, armor, read_number, .max = 30),
    FIELD("toughness", item_type, toughness, read_number, .max = 20),
    FIELD("knockback-resistance", item_type, knockback_resistance, read_number, .max = 1),
    FIELD("raise-ticks", item_type, raise_ticks, read_int, .max = 72000),
    {0},
};
static const item_type bare_item = {.stack_size = 1, .damage = 1, .attack_speed = 4};
static const schema item_schema = {item_fields, sizeof(item_type), .defaults = &bare_item};

/* A figure that the item's kind would never use is a mistake. */
static bool read_item(reader *r, const field *f, const node *value, void *out)
{
    static const char *const worn_keys[] = {"armor", "toughness", "knockback-resistance", NULL};
    if (!read_record(r, f, value, out))
        return false;
    item_kind kind = ((const item_type *)out)->kind;
    for (size_t i = 0; i < value->count; i++) {
        const node *key = value->keys[i];
        if (kind < ITEM_HELMET && name_index(key->text, worn_keys) >= 0)
            return error_at(r->error, key->at, "only armour can have '%s'", key->text);
        if (kind != ITEM_SHIELD && names_match(key->text, "raise-ticks"))
            return error_at(r->error, key->at, "only a shield can have '%s'", key->text);
    }
    return true;
}

static const field item_element = ELEMENT(item_type, read_item, .record = &item_schema);

static const field scaling_fields[] = {
    FIELD("base", scaling, base, read_number, .max = 100),
    FIELD("per-level", scaling, per_level, read_number, .max = 100),
    {0},
};
static const schema scaling_schema = {.fields = scaling_fields};
static const field scaling_element = ELEMENT(scaling, read_record, .record = &scaling_schema);

const block_traits ordinary_block = {.slipperiness = 0.6F, .speed_factor = 1};

static const field traits_fields[] = {
    FIELD("slipperiness", block_traits, slipperiness, read_number, .min = 0.3, .max = 1),
    FIELD("speed-factor", block_traits, speed_factor, read_number, .max = 1),
    FIELD("medium", block_traits, medium, read_choice, .names = medium_names),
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
    FIELD("blocks", realtime_content, blocks, read_traits_table, .element = &traits_element),
    FIELD("arenas", realtime_content, arenas, read_table, .element = &arena_element),
    {0},
};
const schema realtime_content_schema = {.fields = content_fields};
