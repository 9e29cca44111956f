/* What a piece of gear is worth under the MMO rules, in place of the game's own figures. */
#pragma once

#include "server/realm/visitor.h"

/* The scene's dress_item hook. */
void tooltips_dress(void *game, const viewer *view, int slot, wire_item *item);
