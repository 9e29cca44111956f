#include "server/practice/kit_json.h"

#include "json/building.h"
#include "json/node_json.h"

const char *potion_name_of(const realtime_content *content, const item_stack *stack)
{
    item_kind kind = type_of(content, stack)->kind;
    bool holds_one = kind == ITEM_POTION || kind == ITEM_SPLASH_POTION;
    return holds_one ? content->potions.items[stack->potion].name : NULL;
}

static json_t *stack_to_json(const realtime_content *content, const item_stack *stack)
{
    const item_type *type = type_of(content, stack);
    json_t *json =
        json_pack("{ss ss*}", "item", type->name, "potion", potion_name_of(content, stack));
    if (stack->count > 1)
        json = object_with(json, "count", json_integer(stack->count));
    if (stack->wear > 0)
        json = object_with(json, "durability", json_integer(type->durability - stack->wear));
    json_t *levels = json_object();
    for (enchantment which = 0; which < ENCHANT_COUNT; which++)
        if (stack->enchantments[which] > 0)
            levels = object_with(levels, enchantment_names[which],
                                 json_integer(stack->enchantments[which]));
    if (!levels || json_object_size(levels) > 0)
        return object_with(json, "enchantments", levels);
    json_decref(levels);
    return json;
}

static json_t *slots_to_json(const realtime_content *content, const kit *own, int first, int last)
{
    while (last >= first && own->slots[last].item == NO_ITEM)
        last--;
    json_t *list = json_array();
    for (int slot = first; slot <= last; slot++)
        list = array_with(list, stack_to_json(content, &own->slots[slot]));
    return list;
}

json_t *kit_to_json(const realtime_content *content, const kit *own)
{
    json_t *json = json_object();
    if (own->lists_gear) {
        json = object_with(json, "hand", stack_to_json(content, &own->slots[0]));
        json = object_with(json, "offhand", stack_to_json(content, &own->slots[SLOT_OFFHAND]));
        json = object_with(json, "armor", slots_to_json(content, own, SLOT_HEAD, SLOT_FEET));
    }
    if (own->lists_supplies)
        json = object_with(json, "inventory", slots_to_json(content, own, 1, CARRY_SLOTS - 1));
    return json;
}

bool kit_from_json(const realtime_content *content, const json_t *json, kit *out)
{
    region memory = {0};
    kit read = {0};
    const node *tree = json_is_object(json) ? node_from_json(&memory, "kit", json, NULL) : NULL;
    bool is_kit =
        tree && schema_read(&(reader){&memory, .context = content}, &kit_schema, tree, &read);
    region_free(&memory);
    if (is_kit)
        *out = read;
    return is_kit;
}
