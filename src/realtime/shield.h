/* Raising a shield, blocking with it, and losing it to an axe. */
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
    return (f->keys & KEY_USE || f->clicked_use) && f->shield_disabled_ticks == 0 &&
           shield_slot(content, f) >= 0;
}

/* If the use key stays down, the shield starts to come up again. */
static inline void lower_shield(fighter *f)
{
    f->shield_ticks = 0;
}

/* Whether the victim's shield stops the blow. If so, it wears, and an axe disables it. */
bool shield_stops(const world *w, fighter *victim, const blow *hit);

void shield_tick(const world *w, fighter *f);
