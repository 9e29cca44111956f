#include "server/scene/items.h"

#include <assert.h>
#include <stdio.h>

#include "realtime/inventory.h"
#include "wire/player_packets.h"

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
                      .max_damage = type->durability,
                      .loaded = stack->loaded,
                      .has_potion = type->kind == ITEM_POTION || type->kind == ITEM_SPLASH_POTION};
    if (item.has_potion) {
        const potion_type *potion = &content->potions.items[stack->potion];
        item.potion = wire_potion_id(potion->name);
        item.potion_color = color_of_potion(potion);
    }
    for (int i = 0; i < ENCHANT_COUNT; i++)
        if (stack->enchantments[i] > 0)
            item.enchantments[item.enchantment_count++] = (wire_enchantment){
                wire_enchantment_id(enchantment_names[i]), stack->enchantments[i]};
    return item;
}

bool stacks_match(const item_stack *a, const item_stack *b)
{
    return a->count == b->count && item_stacks_alike(a, b);
}

uint32_t color_of_effect(effect which)
{
    static const uint32_t colors[EFFECT_COUNT] = {
        [EFFECT_SPEED] = 0x33EBFF,          [EFFECT_SLOWNESS] = 0x8BAFE0,
        [EFFECT_STRENGTH] = 0xFFC700,       [EFFECT_WEAKNESS] = 0x484D48,
        [EFFECT_RESISTANCE] = 0x9146F0,     [EFFECT_ABSORPTION] = 0x2552A5,
        [EFFECT_REGENERATION] = 0xCD5CAB,   [EFFECT_FIRE_RESISTANCE] = 0xFF9900,
        [EFFECT_BLINDNESS] = 0x1F1F23,      [EFFECT_INSTANT_HEALTH] = 0xF82423,
        [EFFECT_INSTANT_DAMAGE] = 0xA9656A,
    };
    return colors[which];
}

/* The mean of its effects' colours, weighted by level. */
uint32_t color_of_potion(const potion_type *potion)
{
    const uint32_t water = 0x385DC6;
    uint32_t levels = 0;
    for (effect which = 0; which < EFFECT_COUNT; which++)
        levels += potion->doses[which].level;
    if (levels == 0)
        return water;
    uint32_t color = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t sum = 0;
        for (effect which = 0; which < EFFECT_COUNT; which++)
            sum += potion->doses[which].level * (color_of_effect(which) >> shift & 0xFF);
        color |= sum / levels << shift;
    }
    return color;
}

void show_cooldown(packet_stream *out, const char *item, int ticks)
{
    if (wire_item_id(item) == NO_SUCH_ID)
        return;
    char group[128];
    snprintf(group, sizeof group, "minecraft:%s", item);
    send_cooldown(out, group, ticks);
}
