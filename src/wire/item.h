/* Item stacks as the client takes them: an id, a count and components. */
#pragma once

#include "wire/names.h"
#include "wire/text.h"

enum {
    WIRE_ENCHANTMENTS_MAX = 32,
    WIRE_COUNT_MAX = 99,
};

typedef struct wire_enchantment {
    int id;
    int level;
} wire_enchantment;

typedef enum wire_tooltip {
    TOOLTIP_FULL,
    TOOLTIP_WITHOUT_STATS, /* no attack damage, armour points, or a potion's effects */
    TOOLTIP_WORDS_ONLY,    /* the name and the lore */
    TOOLTIP_NONE,
} wire_tooltip;

/* All zero is an empty slot. */
typedef struct wire_item {
    int id;
    int count;      /* up to WIRE_COUNT_MAX, even of an item that does not stack */
    int damage;     /* durability used up */
    int max_damage; /* 0 leaves the client's own figure for the item */
    bool loaded;    /* a crossbow, with one arrow */
    bool has_potion;
    int potion;            /* NO_SUCH_ID for one that the game lacks */
    uint32_t potion_color; /* of such a one */
    int enchantment_count;
    wire_enchantment enchantments[WIRE_ENCHANTMENTS_MAX];
    const wire_text *name; /* NULL for the item's own */
    const wire_text *lore; /* NULL, or lines parted by line feeds */
    wire_tooltip tooltip;
    bool glints; /* even with no enchantment */
    bool has_trim, has_instrument;
    int trim_material, trim_pattern;
    int instrument;
} wire_item;

void put_item(byte_buffer *out, const wire_item *item);
