/* The engine's item stacks and effects in the client's terms. */
#pragma once

#include "realtime/fighter.h"
#include "wire/frame.h"
#include "wire/item.h"

/* An item that the content has and the game does not is shown as a stick. */
wire_item wire_item_of(const realtime_content *content, const item_stack *stack);

bool stacks_match(const item_stack *a, const item_stack *b);

/* As 0xRRGGBB. */
uint32_t color_of_effect(effect which);
uint32_t color_of_potion(const potion_type *potion);

/* Greys out every item of that name. Zero ticks ends it. */
void show_cooldown(packet_stream *out, const char *item, int ticks);
