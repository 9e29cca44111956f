/* Reading an item's type from the content. */
#include "realtime/content.h"

#include "core/text.h"

static const char *const kind_names[] = {"plain",
                                         "weapon",
                                         "sword",
                                         "mace",
                                         "shield",
                                         "food",
                                         "potion",
                                         "splash_potion",
                                         "experience_bottle",
                                         "pearl",
                                         "wind_charge",
                                         "bow",
                                         "crossbow",
                                         "arrow",
                                         "totem",
                                         "block",
                                         "bucket",
                                         "crystal",
                                         "helmet",
                                         "chestplate",
                                         "leggings",
                                         "boots",
                                         NULL};

static const char *const tool_names[] = {"none", "pickaxe", "axe", "sword", NULL};

static const field item_fields[] = {
    FIELD("kind", item_type, kind, read_choice, .required = true, .names = kind_names),
    FIELD("stack-size", item_type, stack_size, read_int, .min = 1, .max = 99),
    FIELD("durability", item_type, durability, read_int, .max = 65535),
    FIELD("damage", item_type, damage, read_number, .max = 2048),
    FIELD("speed", item_type, attack_speed, read_number, .min = 0.01, .max = 1024),
    FIELD("wear-per-hit", item_type, wear_per_hit, read_int, .max = 65535),
    FIELD("wear-per-block", item_type, wear_per_block, read_int, .max = 65535),
    FIELD("guard-break-ticks", item_type, guard_break_ticks, read_int, .max = 72000),
    FIELD("armor", item_type, armor, read_number, .max = 30),
    FIELD("toughness", item_type, toughness, read_number, .max = 20),
    FIELD("knockback-resistance", item_type, knockback_resistance, read_number, .max = 1),
    FIELD("fireproof", item_type, fireproof, read_bool),
    FIELD("raise-ticks", item_type, raise_ticks, read_int, .max = 72000),
    FIELD("use-ticks", item_type, use_ticks, read_int, .min = 1, .max = 72000),
    FIELD("cooldown-ticks", item_type, cooldown_ticks, read_int, .max = 72000),
    FIELD("launch-speed", item_type, launch_speed, read_number, .max = 10),
    FIELD("food", item_type, food, read_int, .max = 20),
    FIELD("saturation", item_type, saturation, read_number, .max = 20),
    FIELD("always-edible", item_type, always_edible, read_bool),
    FIELD("effects", item_type, doses, read_lasting_doses),
    FIELD("block", item_type, block, read_block_state),
    FIELD("tool", item_type, tool, read_choice, .names = tool_names),
    FIELD("tier", item_type, tier, read_int, .max = 4),
    FIELD("dig-speed", item_type, dig_speed, read_number, .min = 1, .max = 1000),
    {0},
};
static const item_type bare_item = {
    .stack_size = 1, .damage = 1, .attack_speed = 4, .use_ticks = 1, .dig_speed = 1};
static const schema item_schema = {item_fields, sizeof(item_type), .defaults = &bare_item};

enum {
    WORN = 1 << ITEM_HELMET | 1 << ITEM_CHESTPLATE | 1 << ITEM_LEGGINGS | 1 << ITEM_BOOTS,
    THROWN = 1 << ITEM_SPLASH_POTION | 1 << ITEM_EXPERIENCE_BOTTLE | 1 << ITEM_PEARL |
             1 << ITEM_WIND_CHARGE,
    DRAWN = 1 << ITEM_BOW | 1 << ITEM_CROSSBOW,
};

/* The keys that only some kinds of item use. */
static const struct special_key {
    const char *name;
    unsigned kinds;
    const char *users;
} special_keys[] = {
    {"armor", WORN, "armour"},
    {"toughness", WORN, "armour"},
    {"knockback-resistance", WORN, "armour"},
    {"fireproof", WORN, "armour"},
    {"raise-ticks", 1 << ITEM_SHIELD, "a shield"},
    {"use-ticks", 1 << ITEM_FOOD | 1 << ITEM_POTION | DRAWN, "food, a potion or a bow"},
    {"cooldown-ticks", THROWN, "a thrown item"},
    {"launch-speed", THROWN | DRAWN, "a thrown item or a bow"},
    {"food", 1 << ITEM_FOOD, "food"},
    {"saturation", 1 << ITEM_FOOD, "food"},
    {"always-edible", 1 << ITEM_FOOD, "food"},
    {"effects", 1 << ITEM_FOOD | 1 << ITEM_TOTEM, "food or a totem"},
    {"block", 1 << ITEM_BLOCK | 1 << ITEM_BUCKET, "a block or a bucket"},
};

/* A figure that the item's kind would never use is a mistake. */
static bool read_item(reader *r, const field *f, const node *value, void *out)
{
    const item_type *item = out;
    if (!read_record(r, f, value, out))
        return false;
    for (size_t i = 0; i < value->count; i++) {
        const node *key = value->keys[i];
        int special = table_find(special_keys, sizeof special_keys / sizeof *special_keys,
                                 sizeof *special_keys, key->text);
        if (special >= 0 && !(special_keys[special].kinds >> item->kind & 1))
            return error_at(r->error, key->at, "only %s can have '%s'", special_keys[special].users,
                            key->text);
    }
    return item->kind != ITEM_BLOCK || item->block != AIR ||
           error_at(r->error, value->at, "an item of this kind needs a 'block' to place");
}

const field item_element = ELEMENT(item_type, read_item, .record = &item_schema);
