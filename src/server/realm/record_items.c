#include "server/realm/record_items.h"

#include <stdio.h>
#include <string.h>

#include "content/schema.h"
#include "core/text.h"

typedef struct slot_name {
    char text[32];
} slot_name;

static slot_name name_of_slot(int slot)
{
    static const char *const others[] = {"head", "chest", "legs", "feet", "offhand", "cursor"};
    slot_name name;
    if (slot < HOTBAR_SLOTS)
        snprintf(name.text, sizeof name.text, "hotbar.%d", slot);
    else if (slot < CARRY_SLOTS)
        snprintf(name.text, sizeof name.text, "pack.%d", slot - HOTBAR_SLOTS);
    else
        snprintf(name.text, sizeof name.text, "%s", others[slot - CARRY_SLOTS]);
    return name;
}

static bool holds_potion(const item_type *type)
{
    return type->kind == ITEM_POTION || type->kind == ITEM_SPLASH_POTION;
}

/* ---- Writing ---- */

static bool write_details(json_t *entry, const item_stack *stack, const realtime_content *content)
{
    int failures = 0;
    if (stack->wear > 0)
        failures += json_object_set_new(entry, "wear", json_integer(stack->wear));
    if (stack->loaded)
        failures += json_object_set_new(entry, "loaded", json_true());
    if (holds_potion(type_of(content, stack)))
        failures += json_object_set_new(entry, "potion",
                                        json_string(content->potions.items[stack->potion].name));
    json_t *levels = json_object();
    for (enchantment which = 0; which < ENCHANT_COUNT; which++)
        if (stack->enchantments[which] > 0)
            failures += json_object_set_new(levels, enchantment_names[which],
                                            json_integer(stack->enchantments[which]));
    if (json_object_size(levels) > 0)
        failures += json_object_set(entry, "enchantments", levels);
    json_decref(levels);
    return failures == 0;
}

json_t *record_items_write(const item_stack slots[SLOT_COUNT], const realtime_content *content)
{
    json_t *items = json_array();
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const item_stack *stack = &slots[slot];
        if (stack->item == NO_ITEM)
            continue;
        json_t *entry = json_pack("{s:s, s:s, s:i}", "slot", name_of_slot(slot).text, "item",
                                  type_of(content, stack)->name, "count", stack->count);
        if (json_array_append_new(items, entry) != 0 || !write_details(entry, stack, content)) {
            json_decref(items);
            return NULL;
        }
    }
    return items;
}

/* ---- Reading ---- */

static const char *text_at(const json_t *entry, const char *key)
{
    const char *text = json_string_value(json_object_get(entry, key));
    return text ? text : "";
}

static bool read_enchantments(item_stack *stack, json_t *levels)
{
    const char *name;
    json_t *value;
    json_object_foreach(levels, name, value) {
        int which = name_index(name, enchantment_names);
        json_int_t level = json_integer_value(value);
        if (which < 0 || level < 1 || level > UINT8_MAX)
            return false;
        stack->enchantments[which] = (uint8_t)level;
    }
    return true;
}

/* All but the count. False if any part of it is unknown. */
static bool read_stack(item_stack *stack, const json_t *entry, const realtime_content *content)
{
    int item = table_find(content->items.items, content->items.count, sizeof(item_type),
                          text_at(entry, "item"));
    if (item <= NO_ITEM)
        return false;
    const item_type *type = &content->items.items[item];
    int potion = holds_potion(type) ? table_find(content->potions.items, content->potions.count,
                                                 sizeof(potion_type), text_at(entry, "potion"))
                                    : 0;
    double wear = json_number_value(json_object_get(entry, "wear"));
    *stack = (item_stack){.item = (item_id)item,
                          .wear = (uint16_t)greater(lesser(wear, type->durability - 1), 0),
                          .potion = (uint16_t)potion,
                          .loaded = json_is_true(json_object_get(entry, "loaded"))};
    return potion >= 0 && read_enchantments(stack, json_object_get(entry, "enchantments"));
}

typedef enum placing { IN_OWN_SLOT, IN_ANY_SLOT } placing;

static bool suits(int slot, const json_t *entry, placing how)
{
    if (how == IN_ANY_SLOT)
        return slot < CARRY_SLOTS;
    return slot != SLOT_CURSOR && strcmp(name_of_slot(slot).text, text_at(entry, "slot")) == 0;
}

/* Lowers the entry's count by what it places. True if that was all of it. */
static bool place_entry(item_stack slots[SLOT_COUNT], json_t *entry, placing how,
                        const realtime_content *content)
{
    item_stack stack;
    json_t *count = json_object_get(entry, "count");
    json_int_t left = json_integer_value(count);
    if (left < 1 || !read_stack(&stack, entry, content))
        return false;
    for (int slot = 0; slot < SLOT_COUNT && left > 0; slot++) {
        if (slots[slot].item != NO_ITEM || !suits(slot, entry, how) ||
            !stack_fits(content, &stack, slot))
            continue;
        stack.count = (uint8_t)lesser((double)left, type_of(content, &stack)->stack_size);
        slots[slot] = stack;
        left -= stack.count;
    }
    json_integer_set(count, left);
    return left == 0;
}

static void place_entries(item_stack slots[SLOT_COUNT], json_t *entries, placing how,
                          const realtime_content *content)
{
    for (size_t i = 0; i < json_array_size(entries);) {
        if (place_entry(slots, json_array_get(entries, i), how, content))
            json_array_remove(entries, i);
        else
            i++;
    }
}

json_t *record_items_read(item_stack slots[SLOT_COUNT], const json_t *items,
                          const json_t *set_aside, const realtime_content *content)
{
    json_t *entries = json_deep_copy(items);
    json_t *earlier = set_aside ? json_deep_copy(set_aside) : json_array();
    bool copied = json_array_extend(entries, earlier) == 0;
    json_decref(earlier);
    if (!copied) {
        json_decref(entries);
        return NULL;
    }
    place_entries(slots, entries, IN_OWN_SLOT, content);
    place_entries(slots, entries, IN_ANY_SLOT, content);
    return entries;
}
