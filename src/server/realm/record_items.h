/* The items of a stored player: a list in which slots, items, potions and enchantments have names.
 */
#pragma once

#include <jansson.h>

#include "realtime/fighter.h"

/* NULL when memory runs out. */
json_t *record_items_write(const item_stack slots[SLOT_COUNT], const realtime_content *content);

/* Fills empty `slots` from both lists, of which the second may be NULL. Returns the entries that
 * are left over, because a name is unknown or there is no room; or NULL when memory runs out. */
json_t *record_items_read(item_stack slots[SLOT_COUNT], const json_t *items,
                          const json_t *set_aside, const realtime_content *content);
