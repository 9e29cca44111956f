/* The hero's belongings: gaining them, spending them, and wearing them out. */
#pragma once

#include "tactics/unit.h"

/* Gear that wears or is worn is carried one to a slot. */
int stack_limit(const item_type *item);

/* Whether two differ only in count. */
bool stacks_alike(const stack *a, const stack *b);

/* Adds to matching stacks, then to empty slots. Returns how many found no room. */
int stacks_add(const tactics_content *content, stack *slots, int slot_count, stack more);

/* Due after a stack is put in the pack by any other means than pack_gain. */
void pack_derive(battle *b);

/* The first slot that holds the item, or NONE. */
int pack_find(const battle *b, int item);

/* What finds no room is left where it fell. */
void pack_gain(battle *b, stack more);

/* Emeralds, before the bonus on all of them. Does nothing unless `amount` is above 0. */
void pack_earn(battle *b, int amount);

/* Takes one from a slot. */
void pack_spend(battle *b, int slot);

/* Does nothing to an item with no durability. */
void pack_wear(battle *b, int slot, int amount);

/* One entry of a table, drawn by weight. */
stack loot_draw(const tactics_content *content, int table, random_stream *dice);
