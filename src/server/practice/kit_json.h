/* A kit as it is stored for a player: in the keys that an owner writes one in, with `air` for each
 * empty slot before the last that is full. Gear or supplies that it does not list are left out. */
#pragma once

#include "realtime/kit.h"

#include <jansson.h>

/* NULL when memory runs out. */
json_t *kit_to_json(const realtime_content *content, const kit *own);

/* False, with `out` as it was, if it names what the content lacks or is not a kit. */
bool kit_from_json(const realtime_content *content, const json_t *json, kit *out);

/* The potion that a stack holds; NULL for an item that holds none. */
const char *potion_name_of(const realtime_content *content, const item_stack *stack);
