/* Item stacks as the client takes them: an id, a count and components. */
#pragma once

#include "nbt/bytes.h"

enum {
    WIRE_ENCHANTMENTS_MAX = 32,
    NO_SUCH_ID = -1,
};

typedef struct wire_enchantment {
    int id;
    int level;
} wire_enchantment;

/* All zero is an empty slot. */
typedef struct wire_item {
    int id;
    int count;
    int damage;     /* durability used up */
    int max_damage; /* 0 leaves the client's own figure for the item */
    bool loaded;    /* a crossbow, with one arrow */
    bool has_potion;
    int potion;            /* NO_SUCH_ID for one that the game lacks */
    uint32_t potion_color; /* of such a one */
    int enchantment_count;
    wire_enchantment enchantments[WIRE_ENCHANTMENTS_MAX];
} wire_item;

/* From a name without "minecraft:", or NO_SUCH_ID. */
int wire_item_id(const char *name);
int wire_enchantment_id(const char *name);
int wire_effect_id(const char *name);
int wire_potion_id(const char *name);

void put_item(byte_buffer *out, const wire_item *item);
