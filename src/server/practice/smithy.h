/* Changes to the items of a kit, and which enchantments belong on what. */
#pragma once

#include "realtime/fighter.h"

/* A command may go past the game's own levels, as far as this. */
enum { MOST_TYPED_LEVEL = 10 };

/* Whether a menu should offer it for that item, and up to what level. */
bool enchantment_suits(enchantment which, const item_type *type);
int enchantment_usual_limit(enchantment which);

/* Takes off any that the game does not allow beside it. */
void smithy_enchant(item_stack *stack, enchantment which, int level);

/* A whole stack of the item, with those of the old one's enchantments that suit it. The same item
 * stays as it is. */
item_stack smithy_replace(const realtime_content *content, const item_stack *old, item_id item);

/* "diamond" of diamond_boots. Empty for an item that is not named so. */
typedef struct armor_material {
    char text[64];
} armor_material;

armor_material armor_material_of(const item_type *type);

/* The piece of that material for an armour slot, or NO_ITEM. */
item_id armor_piece(const realtime_content *content, const char *material, int slot);
