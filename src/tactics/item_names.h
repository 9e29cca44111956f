/* Items by name, with the prefixes that say which variety: "splash_strong_poison_potion",
 * "red_banner". */
#pragma once

#include "core/text.h"
#include "tactics/content.h"

/* Gives one of the item. On an unknown name, reports the nearest, with no place. */
bool stack_from_name(const tactics_content *content, const char *name, stack *out,
                     fray_error *error);

/* Whether its name ends in those words, as an iron_sword's does in "sword". */
bool item_is_a(const item_type *item, const char *noun);

typedef struct stack_label {
    char text[2 * WORD_SIZE];
} stack_label;

/* A name that stack_from_name takes. It leaves out the count, wear, trim and enchantments. */
stack_label stack_name(const tactics_content *content, const stack *of);

/* Whether two have the same name. */
bool stacks_share_name(const stack *a, const stack *b);
