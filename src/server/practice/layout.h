/* Where a player likes their items, in each mode. It goes by what an item is, so it holds for any
 * kit, another player's in a duel included. */
#pragma once

#include "server/practice/member.h"

/* For each carried slot, the slot of the kit that it is filled from. Each is used once. */
typedef struct kit_layout {
    uint8_t source[CARRY_SLOTS];
} kit_layout;

/* The one that leaves a kit as it is. */
kit_layout layout_plain(void);
bool layout_is_plain(const kit_layout *order);

/* `slots` are a kit's, as it lists them. */
kit_layout layout_find(const member *m, int mode, const item_stack *slots);

/* `slots` are already in the order that is wanted. `order`, which may be NULL, says how they came
 * to be, and so tells two of a kind apart. */
void layout_keep(member *m, int mode, const item_stack *slots, const kit_layout *order);

bool layout_is_kept(const member *m, int mode);
void layout_forget(member *m, int mode);
