/* Blocking with a shield, and losing it to an axe. item_use.h raises and lowers it. */
#pragma once

#include "realtime/damage.h"

/* The slot of the hand that holds a shield, main hand first, or -1. */
static inline int shield_slot(const realtime_content *content, const fighter *f)
{
    if (type_of(content, held_stack(f))->kind == ITEM_SHIELD)
        return f->selected_slot;
    return type_of(content, &f->slots[SLOT_OFFHAND])->kind == ITEM_SHIELD ? SLOT_OFFHAND : -1;
}

/* Held up, whether or not for long enough to block. */
static inline bool shield_is_up(const realtime_content *content, const fighter *f)
{
    return content->items.items[f->use.item].kind == ITEM_SHIELD;
}

/* Whether it has been up long enough, and faces the blow. */
bool shield_meets(const realtime_content *content, const fighter *victim, const blow *hit);

/* Whether the victim's shield stops the blow. If so, it wears, and an axe disables it. */
bool shield_stops(const world *w, fighter *victim, const blow *hit);
