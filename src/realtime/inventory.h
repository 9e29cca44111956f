/* Finding, spending and adding items in a fighter's slots. */
#pragma once

#include "realtime/fighter.h"

/* The same in all but their counts, so that they could share a slot. */
bool item_stacks_alike(const item_stack *a, const item_stack *b);

int count_alike(const fighter *f, const item_stack *sample);

/* The slot of the first item of a kind: the main hand, the off hand, then the rest. Or -1. */
int find_item(const realtime_content *content, const fighter *f, item_kind kind);

/* Whether a fighter carries food of the sort that is eaten for hunger alone. */
bool carries_ordinary_food(const realtime_content *content, const fighter *f);

/* Tops up stacks, then fills empty slots from the first. What does not fit is lost. */
void give_items(const realtime_content *content, fighter *f, item_stack sample, int count);

static inline void spend_one(item_stack *stack)
{
    if (--stack->count == 0)
        *stack = (item_stack){0};
}
