#include "realtime/inventory.h"

#include <string.h>

bool item_stacks_alike(const item_stack *a, const item_stack *b)
{
    return a->item == b->item && a->wear == b->wear && a->potion == b->potion &&
           a->loaded == b->loaded &&
           memcmp(a->enchantments, b->enchantments, sizeof a->enchantments) == 0;
}

int count_alike(const fighter *f, const item_stack *sample)
{
    int count = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        count += item_stacks_alike(&f->slots[slot], sample) ? f->slots[slot].count : 0;
    return count;
}

int find_item(const realtime_content *content, const fighter *f, item_kind kind)
{
    for (hand which = MAIN_HAND; which <= OFF_HAND; which++)
        if (type_of(content, &f->slots[slot_of_hand(f, which)])->kind == kind)
            return slot_of_hand(f, which);
    for (int slot = 0; slot < CARRY_SLOTS; slot++)
        if (type_of(content, &f->slots[slot])->kind == kind)
            return slot;
    return -1;
}

bool carries_ordinary_food(const realtime_content *content, const fighter *f)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const item_type *type = type_of(content, &f->slots[slot]);
        if (type->kind == ITEM_FOOD && !type->always_edible)
            return true;
    }
    return false;
}

void give_items(const realtime_content *content, fighter *f, item_stack sample, int count)
{
    int most = type_of(content, &sample)->stack_size;
    for (int slot = 0; slot < SLOT_COUNT && count > 0; slot++) {
        item_stack *stack = &f->slots[slot];
        int added = item_stacks_alike(stack, &sample) ? (int)lesser(count, most - stack->count) : 0;
        stack->count += (uint8_t)added;
        count -= added;
    }
    for (int slot = 0; slot < CARRY_SLOTS && count > 0; slot++) {
        if (f->slots[slot].item != NO_ITEM)
            continue;
        sample.count = (uint8_t)lesser(count, most);
        f->slots[slot] = sample;
        count -= sample.count;
    }
}
