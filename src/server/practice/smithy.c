#include "server/practice/smithy.h"

#include <stdio.h>
#include <string.h>

#include "core/text.h"

#define KIND(kind) (1U << (kind))
#define ARMOR (KIND(ITEM_HELMET) | KIND(ITEM_CHESTPLATE) | KIND(ITEM_LEGGINGS) | KIND(ITEM_BOOTS))
#define WEARS_OUT                                                                                  \
    (ARMOR | KIND(ITEM_WEAPON) | KIND(ITEM_SWORD) | KIND(ITEM_MACE) | KIND(ITEM_SHIELD) |          \
     KIND(ITEM_BOW) | KIND(ITEM_CROSSBOW))

/* An item has at most one enchantment of each family. */
typedef enum family { NO_FAMILY, PROTECTIONS, SMASHES } family;

static const struct enchantment_facts {
    unsigned kinds;
    int limit;
    family family;
} facts[ENCHANT_COUNT] = {
    [ENCHANT_SHARPNESS] = {KIND(ITEM_SWORD) | KIND(ITEM_WEAPON), 5, NO_FAMILY},
    [ENCHANT_KNOCKBACK] = {KIND(ITEM_SWORD) | KIND(ITEM_PLAIN), 2, NO_FAMILY},
    [ENCHANT_SWEEPING_EDGE] = {KIND(ITEM_SWORD), 3, NO_FAMILY},
    [ENCHANT_PROTECTION] = {ARMOR, 4, PROTECTIONS},
    [ENCHANT_FEATHER_FALLING] = {KIND(ITEM_BOOTS), 4, NO_FAMILY},
    [ENCHANT_UNBREAKING] = {WEARS_OUT, 3, NO_FAMILY},
    [ENCHANT_BLAST_PROTECTION] = {ARMOR, 4, PROTECTIONS},
    [ENCHANT_FIRE_PROTECTION] = {ARMOR, 4, PROTECTIONS},
    [ENCHANT_PROJECTILE_PROTECTION] = {ARMOR, 4, PROTECTIONS},
    [ENCHANT_FIRE_ASPECT] = {KIND(ITEM_SWORD) | KIND(ITEM_MACE), 2, NO_FAMILY},
    [ENCHANT_DENSITY] = {KIND(ITEM_MACE), 5, SMASHES},
    [ENCHANT_BREACH] = {KIND(ITEM_MACE), 4, SMASHES},
    [ENCHANT_WIND_BURST] = {KIND(ITEM_MACE), 3, NO_FAMILY},
    [ENCHANT_POWER] = {KIND(ITEM_BOW), 5, NO_FAMILY},
    [ENCHANT_PUNCH] = {KIND(ITEM_BOW), 2, NO_FAMILY},
    [ENCHANT_FLAME] = {KIND(ITEM_BOW), 1, NO_FAMILY},
    [ENCHANT_QUICK_CHARGE] = {KIND(ITEM_CROSSBOW), 3, NO_FAMILY},
    [ENCHANT_PIERCING] = {KIND(ITEM_CROSSBOW), 4, NO_FAMILY},
    [ENCHANT_EFFICIENCY] = {KIND(ITEM_WEAPON), 5, NO_FAMILY},
    [ENCHANT_MENDING] = {WEARS_OUT, 1, NO_FAMILY},
};

bool enchantment_suits(enchantment which, const item_type *type)
{
    return facts[which].kinds & KIND(type->kind);
}

int enchantment_usual_limit(enchantment which)
{
    return facts[which].limit;
}

void smithy_enchant(item_stack *stack, enchantment which, int level)
{
    for (enchantment other = 0; level > 0 && other < ENCHANT_COUNT; other++)
        if (facts[which].family != NO_FAMILY && facts[other].family == facts[which].family)
            stack->enchantments[other] = 0;
    stack->enchantments[which] = (uint8_t)level;
}

item_stack smithy_replace(const realtime_content *content, const item_stack *old, item_id item)
{
    if (item == NO_ITEM)
        return (item_stack){0};
    if (item == old->item)
        return *old;
    const item_type *type = &content->items.items[item];
    item_stack made = {item, .count = (uint8_t)(type->kind == ITEM_PLAIN ? 1 : type->stack_size)};
    for (enchantment which = 0; which < ENCHANT_COUNT; which++)
        made.enchantments[which] = enchantment_suits(which, type) ? old->enchantments[which] : 0;
    return made;
}

armor_material armor_material_of(const item_type *type)
{
    const char *end = armor_slot_of(type) >= 0 ? strrchr(type->name, '_') : NULL;
    armor_material material;
    snprintf(material.text, sizeof material.text, "%.*s", end ? (int)(end - type->name) : 0,
             type->name);
    return material;
}

item_id armor_piece(const realtime_content *content, const char *material, int slot)
{
    for (size_t item = 0; *material && item < content->items.count; item++) {
        const item_type *type = &content->items.items[item];
        if (armor_slot_of(type) == slot && names_match(armor_material_of(type).text, material))
            return (item_id)item;
    }
    return NO_ITEM;
}
