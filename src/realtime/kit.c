#include "realtime/kit.h"

#include "core/text.h"
#include "realtime/effects.h"

typedef struct written_stack {
    item_stack stack;
    int count;
    const node *durability;
    const node *potion;
} written_stack;

static bool read_item_id(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    const realtime_content *content = r->context;
    int index = TABLE_READ(r, "item", content->items, value);
    *(item_id *)out = (item_id)index;
    return index >= 0;
}

static const field stack_fields[] = {
    FIELD("item", written_stack, stack.item, read_item_id, .required = true),
    FIELD("count", written_stack, count, read_int, .min = 1, .max = CARRY_SLOTS * 99),
    FIELD("enchantments", written_stack, stack.enchantments, read_named_array,
          .names = enchantment_names, .element = &level_element),
    FIELD("durability", written_stack, durability, read_node),
    FIELD("potion", written_stack, potion, read_node),
    {0},
};
static const schema stack_schema = {.fields = stack_fields, .shorthand = "item"};

static bool read_potion(reader *r, const node *whole, written_stack *written)
{
    const realtime_content *content = r->context;
    const item_type *type = type_of(content, &written->stack);
    if (type->kind != ITEM_POTION && type->kind != ITEM_SPLASH_POTION)
        return !written->potion ||
               error_at(r->error, written->potion->at, "%s cannot hold a potion", type->name);
    if (!written->potion)
        return error_at(r->error, whole->at, "say which potion, as in {item: %s, potion: healing}",
                        type->name);
    int index = TABLE_READ(r, "potion", content->potions, written->potion);
    written->stack.potion = (uint16_t)index;
    return index >= 0;
}

/* `count` may be more than one slot holds. */
static bool read_stack(reader *r, const node *value, item_stack *stack, int *count)
{
    written_stack written = {.count = 1};
    if (!schema_read(r, &stack_schema, value, &written) || !read_potion(r, value, &written))
        return false;
    if (written.stack.enchantments[ENCHANT_DENSITY] && written.stack.enchantments[ENCHANT_BREACH])
        return error_at(r->error, value->at, "an item cannot have both density and breach");
    const item_type *type = type_of(r->context, &written.stack);
    int left = type->durability;
    const field points = ELEMENT(int, read_int, .min = 1, .max = type->durability);
    if (written.durability && type->durability == 0)
        return error_at(r->error, written.durability->at, "%s does not wear out", type->name);
    if (written.durability && !read_int(r, &points, written.durability, &left))
        return false;
    written.stack.wear = (uint16_t)(type->durability - left);
    *stack = written.stack.item == NO_ITEM ? (item_stack){0} : written.stack;
    *count = written.count;
    return true;
}

/* Puts as much of `count` in a slot as it holds, and returns the rest. */
static int fill_slot(const reader *r, item_stack *slot, item_stack stack, int count)
{
    int taken = (int)lesser(count, type_of(r->context, &stack)->stack_size);
    *slot = stack;
    slot->count = stack.item == NO_ITEM ? 0 : (uint8_t)taken;
    return count - taken;
}

bool read_one_slot(reader *r, const node *value, item_stack *slot)
{
    item_stack stack = {0};
    int count = 0;
    if (!read_stack(r, value, &stack, &count))
        return false;
    const item_type *type = type_of(r->context, &stack);
    return fill_slot(r, slot, stack, count) == 0 ||
           error_at(r->error, value->at, "one slot holds at most %d %s", type->stack_size,
                    type->name);
}

static bool read_hand(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    kit *k = out;
    k->lists_gear = true;
    return read_one_slot(r, value, &k->slots[0]);
}

static bool read_offhand(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    kit *k = out;
    k->lists_gear = true;
    return read_one_slot(r, value, &k->slots[SLOT_OFFHAND]);
}

static bool read_armor(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    kit *k = out;
    k->lists_gear = true;
    if (value->kind != NODE_LIST)
        return reader_expected(r, value, "a list of armour, such as [iron_helmet, iron_boots]");
    for (size_t i = 0; i < value->count; i++) {
        item_stack piece = {0};
        if (!read_one_slot(r, value->values[i], &piece))
            return false;
        if (piece.item == NO_ITEM)
            continue;
        const item_type *type = type_of(r->context, &piece);
        int slot = armor_slot_of(type);
        if (slot < 0)
            return error_at(r->error, value->values[i]->at, "%s cannot be worn", type->name);
        if (k->slots[slot].item != NO_ITEM)
            return error_at(r->error, value->values[i]->at, "%s is worn in the same place as %s",
                            type->name, type_of(r->context, &k->slots[slot])->name);
        k->slots[slot] = piece;
    }
    return true;
}

static bool read_inventory(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    kit *k = out;
    k->lists_supplies = true;
    if (value->kind != NODE_LIST)
        return reader_expected(r, value, "a list of items");
    int slot = 1;
    for (size_t i = 0; i < value->count; i++) {
        item_stack stack = {0};
        int count = 0;
        if (!read_stack(r, value->values[i], &stack, &count))
            return false;
        while (count > 0 && slot < CARRY_SLOTS)
            count = fill_slot(r, &k->slots[slot++], stack, count);
        if (count > 0)
            return error_at(r->error, value->values[i]->at,
                            "this does not fit: an inventory has %d slots after the hand",
                            CARRY_SLOTS - 1);
    }
    return true;
}

/* Each of these fills in the kit as a whole. */
static const field kit_fields[] = {
    {.key = "hand", .read = read_hand},
    {.key = "offhand", .read = read_offhand},
    {.key = "armor", .read = read_armor},
    {.key = "inventory", .read = read_inventory},
    {0},
};
const schema kit_schema = {.fields = kit_fields};

void kit_give(const realtime_content *content, const kit *given, fighter *f)
{
    for (effect which = 0; which < EFFECT_COUNT; which++)
        take_dose(content, f, which, given->effects[which]);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        bool is_supply = slot > 0 && slot < CARRY_SLOTS;
        if (is_supply ? given->lists_supplies : given->lists_gear)
            f->slots[slot] = given->slots[slot];
    }
    f->wielded = held_stack(f)->item;
}
