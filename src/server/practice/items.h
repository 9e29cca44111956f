/* The engine's item stacks in the client's terms. */
#pragma once

#include "realtime/fighter.h"
#include "wire/item.h"

#define SHIELD_COOLDOWN_GROUP "minecraft:shield"

/* An item that the content has and the game does not is shown as a stick. */
wire_item wire_item_of(const realtime_content *content, const item_stack *stack);

bool stacks_match(const item_stack *a, const item_stack *b);
