/* What a fighter holds, wears and carries. */
#pragma once

#include "duel/fighter.h"

int duel_carried(const duel_fighter *f, duel_item_id item);
void duel_pack_add(duel_fighter *f, duel_item_id item, int count);

/* Takes one from the pack, or failing that from the ground or a hand. */
void duel_take_out(duel_fighter *f, duel_item_id item);

/* The first ammunition in the pack, or DUEL_NO_ITEM. */
duel_item_id duel_ammunition(const duel_content *content, const duel_fighter *f);

/* The hand that holds it, or DUEL_NONE. */
int duel_hand_holding(const duel_fighter *f, duel_item_id item);
bool duel_lies_at_feet(const duel_fighter *f, duel_item_id item);
bool duel_wears(const duel_fighter *f, duel_item_id item);

/* Something worn where `piece` would go, or DUEL_NO_ITEM. */
duel_item_id duel_in_the_way(const duel_content *content, const duel_fighter *f,
                             duel_item_id piece);

/* Each puts what was in the way into the pack. */
void duel_wear(const duel_content *content, duel_fighter *f, duel_item_id piece);
void duel_hold(const duel_content *content, duel_fighter *f, duel_item_id item, int hand);

/* Lists each worn piece once, and returns how many there are. */
int duel_list_worn(const duel_fighter *f, duel_item_id out[DUEL_PACK_STACKS]);

/* Works the encumbrance out again, after any change of gear. */
void duel_refit(const duel_content *content, duel_fighter *f);
