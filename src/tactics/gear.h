/* What the hero's weapon, armour, trims, enchantments and affinities add up to. */
#pragma once

#include "tactics/unit.h"

/* Sums it all again, after any change to what is held or worn. */
void gear_refresh(battle *b);

/* The held weapon, or the fist. */
static inline const item_type *hero_weapon(const battle *b)
{
    return &b->content->items.items[b->state->hero.weapon];
}

static inline const item_type *item_of(const tactics_content *content, const stack *of)
{
    return &content->items.items[of->item];
}

/* The slot in which an item is worn, or NONE. */
int gear_slot_for(const item_type *item);

/* What one piece gives by its material alone. */
int gear_armor_class(const tactics_content *content, const item_type *piece);

/* Of the four pieces `worn`: the set, and the trim, whose full bonus they earn, or NULL. */
const armor_set *gear_full_set(const tactics_content *content, const stack worn[ARMOR_PIECES]);
const trim_pattern *gear_full_trim(const tactics_content *content, const stack worn[ARMOR_PIECES]);
