#include "server/practice/items.h"

#include <assert.h>
#include <string.h>

static_assert((int)ENCHANT_COUNT <= (int)WIRE_ENCHANTMENTS_MAX, "a stack may have them all");

wire_item wire_item_of(const realtime_content *content, const item_stack *stack)
{
    if (stack->item == NO_ITEM)
        return (wire_item){0};
    const item_type *type = type_of(content, stack);
    int id = wire_item_id(type->name);
    wire_item item = {.id = id == NO_SUCH_ID ? wire_item_id("stick") : id,
                      .count = stack->count,
                      .damage = stack->wear,
                      .max_damage = type->durability};
    for (int i = 0; i < ENCHANT_COUNT; i++)
        if (stack->enchantments[i] > 0)
            item.enchantments[item.enchantment_count++] = (wire_enchantment){
                wire_enchantment_id(enchantment_names[i]), stack->enchantments[i]};
    return item;
}

bool stacks_match(const item_stack *a, const item_stack *b)
{
    return a->item == b->item && a->count == b->count && a->wear == b->wear &&
           memcmp(a->enchantments, b->enchantments, sizeof a->enchantments) == 0;
}
