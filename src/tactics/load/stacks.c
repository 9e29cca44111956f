/* Reads some number of one item, with its enchantments, trim and wear. */
#include "tactics/item_names.h"
#include "tactics/load/reading.h"

typedef struct written_trim {
    int pattern, material;
} written_trim;

typedef struct written_stack {
    const node *item, *instrument, *enchantments, *durability, *trim;
    int count;
    int material; /* of the trim */
    int level;
    bool extended, splash;
} written_stack;

static const field stack_keys[] = {
    FIELD("item", written_stack, item, read_node, .required = true),
    FIELD("count", written_stack, count, read_int, .min = 1, .max = MAX_COUNT),
    FIELD("enchantments", written_stack, enchantments, read_node),
    FIELD("durability", written_stack, durability, read_node),
    FIELD("trim", written_stack, trim, read_node),
    FIELD("material", written_stack, material, read_material_name),
    FIELD("trim-material", written_stack, material, read_material_name),
    FIELD("level", written_stack, level, read_numeral, .min = 1, .max = MAX_LEVEL),
    FIELD("extended", written_stack, extended, read_bool),
    FIELD("splash", written_stack, splash, read_bool),
    FIELD("instrument", written_stack, instrument, read_node),
    {0},
};
static const schema stack_schema = {.fields = stack_keys, .shorthand = "item"};

static const field trim_fields[] = {
    FIELD("pattern", written_trim, pattern, read_trim_name),
    FIELD("material", written_trim, material, read_material_name),
    {0},
};
static const schema trim_schema = {.fields = trim_fields, .shorthand = "pattern"};

/* Minecraft has one goat horn, whose instrument says which it is. Here each is an item. */
static bool read_name(reader *r, const written_stack *written, stack *out)
{
    const tactics_content *content = reading_of(r)->content;
    const node *name = written->instrument ? written->instrument : written->item;
    if (name->kind != NODE_SCALAR || written->item->kind != NODE_SCALAR)
        return reader_expected(r, name->kind != NODE_SCALAR ? name : written->item, "a name");
    if (names_match(written->item->text, "goat_horn") != (written->instrument != NULL))
        return error_at(r->error, name->at,
                        "a goat_horn, and nothing else, has an instrument, such as 'ponder'");
    if (!stack_from_name(content, name->text, out, r->error))
        return error_locate(r->error, name->at);
    return !written->instrument || content->items.items[out->item].class == CLASS_HORN ||
           reader_expected(r, name, "a horn's instrument, such as 'ponder'");
}

static bool read_enchantments(reader *r, const node *map, const item_type *item, stack *out)
{
    if (map->kind != NODE_MAP)
        return reader_expected(r, map, "'enchantment: level' pairs");
    for (size_t i = 0; i < map->count; i++) {
        int index = 0;
        if (!read_enchantment_name(r, NULL, map->keys[i], &index))
            return false;
        const levelled_perk *enchantment = &reading_of(r)->content->enchantments.items[index];
        if (!(enchantment->classes & FLAG(item->class)))
            return error_at(r->error, map->keys[i]->at, "%s does not go on %s", enchantment->name,
                            item->name);
        const field level = ELEMENT(uint8_t, read_numeral, .max = enchantment->max_level);
        if (!read_numeral(r, &level, map->values[i], &out->enchantments[index]))
            return false;
    }
    return true;
}

static bool read_durability(reader *r, const node *value, const item_type *item, stack *out)
{
    const field points = ELEMENT(int, read_int, .min = 1, .max = item->durability);
    int left = 0;
    if (item->durability == 0)
        return error_at(r->error, value->at, "%s does not wear out", item->name);
    if (!read_int(r, &points, value, &left))
        return false;
    out->wear = (uint16_t)(item->durability - left);
    return true;
}

static bool read_trim(reader *r, const written_stack *written, const item_type *item, stack *out)
{
    written_trim trim = {NONE, written->material};
    if (!written->trim && written->material == NONE)
        return true;
    if (!is_armor(item))
        return error_at(r->error, written->item->at, "only armour takes a trim");
    if (written->trim && !schema_read(r, &trim_schema, written->trim, &trim))
        return false;
    out->trim = (uint8_t)(trim.pattern + 1);
    out->trim_material = (uint8_t)(trim.material + 1);
    return true;
}

static bool read_brew(reader *r, const written_stack *written, const item_type *item, stack *out)
{
    if (item->class != CLASS_POTION && (written->level || written->extended || written->splash))
        return error_at(r->error, written->item->at,
                        "only a potion has a level, or is splash or extended");
    if (written->level)
        out->extra_levels = (uint8_t)(written->level - 1);
    out->extended |= written->extended;
    out->splash |= written->splash;
    return true;
}

bool read_stack(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    stack *made = out;
    written_stack written = {.count = 1, .material = NONE};
    if (!schema_read(r, &stack_schema, value, &written) || !read_name(r, &written, made))
        return false;
    const item_type *item = &reading_of(r)->content->items.items[made->item];
    made->count = made->item == FIST ? 0 : (uint16_t)written.count;
    return (!written.enchantments || read_enchantments(r, written.enchantments, item, made)) &&
           (!written.durability || read_durability(r, written.durability, item, made)) &&
           read_trim(r, &written, item, made) && read_brew(r, &written, item, made);
}
