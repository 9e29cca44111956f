/* Reads an item. Its class decides which keys it has. */
#include "tactics/load/reading.h"

enum { DEFAULT_ATTACK_AP = 2, DEFAULT_THROW_RANGE = 4, MAX_AP = 99, MAX_DURABILITY = 60000 };

static const char *const pattern_names[] = {
    [REACH_MELEE] = "melee", [REACH_SHOT] = "shot", [REACH_ROOK] = "rook", NULL};
static const char *const target_names[] = {[TARGET_SELF] = "self",
                                           [TARGET_ENEMY] = "enemy",
                                           [TARGET_TILE] = "tile",
                                           [TARGET_SPOT] = "spot",
                                           NULL};

static const field alias_element = ELEMENT(const char *, read_text);

static const field common_fields[] = {
    FIELD("class", item_type, class, read_choice, .required = true, .names = item_class_names),
    FIELD("aliases", item_type, aliases, read_list, .element = &alias_element, .max = 32),
    {0},
};
static const schema common_schema = {.fields = common_fields};

#define COMMON                                                                                     \
    {                                                                                              \
        .read = read_record, .record = &common_schema                                              \
    }
#define DURABILITY FIELD("durability", item_type, durability, read_int, .max = MAX_DURABILITY)
#define AP FIELD("ap", item_type, ap, read_int, .min = 1, .max = MAX_AP)
#define RANGE FIELD("range", item_type, range, read_int, .min = 1, .max = 2 * BOARD_SIDE)

static const field weapon_fields[] = {
    COMMON,
    FIELD("type", item_type, type, read_choice, .required = true, .names = damage_type_names),
    FIELD("attack", item_type, attack, read_int, .required = true, .max = MAX_STAT),
    AP,
    RANGE,
    DURABILITY,
    FIELD("reach", item_type, pattern, read_choice, .names = pattern_names),
    FIELD("ammo", item_type, ammo, read_item_name),
    FIELD("throw-ap", item_type, throw_ap, read_int, .min = 1, .max = MAX_AP),
    FIELD("throw-range", item_type, throw_range, read_int, .max = BOARD_SIDE),
    INCLUDE(item_type, perk, &perk_schema),
    {0},
};

static const field armor_fields[] = {
    COMMON,
    FIELD("set", item_type, set, read_set_name, .required = true),
    INCLUDE(item_type, perk, &perk_schema),
    {0},
};

static const field shield_fields[] = {
    COMMON, DURABILITY, INCLUDE(item_type, perk, &perk_schema), {0}};

static const field usable_fields[] = {
    COMMON,
    AP,
    RANGE,
    DURABILITY,
    FIELD("target", item_type, target, read_choice, .names = target_names),
    FIELD("reusable", item_type, reusable, read_bool),
    FIELD("special", item_type, special, read_bool),
    FIELD("saves-life", item_type, saves_life, read_bool),
    FIELD("dyed", item_type, dyed, read_bool),
    FIELD("abilities", item_type, perk, read_use_abilities),
    {0},
};

static const field *fields_of(const item_type *item)
{
    if (is_weapon(item))
        return weapon_fields;
    if (is_armor(item))
        return armor_fields;
    if (is_usable(item))
        return usable_fields;
    return item->class == CLASS_SHIELD ? shield_fields : common_fields;
}

static bool read_item(reader *r, const field *f, const node *value, void *out)
{
    item_type *item = out;
    const node *class = node_get(value, "class");
    if (node_is_absent(class))
        return schema_read(r, f->record, value, out);
    if (!read_choice(r, &common_fields[0], class, &item->class))
        return false;
    item->ap = is_weapon(item) ? DEFAULT_ATTACK_AP : 1;
    item->range = is_weapon(item) ? 1 : DEFAULT_THROW_RANGE;
    item->throw_ap = DEFAULT_ATTACK_AP;
    item->type = TYPE_NONE;
    item->ammo = item->set = NONE;
    return schema_read(r, &(schema){.fields = fields_of(item)}, value, out);
}

const field item_type_element = ELEMENT(item_type, read_item, .record = &common_schema);
