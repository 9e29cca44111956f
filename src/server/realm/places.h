/* Where a visitor is and how dangerous it is there, and the way to each landmark. */
#pragma once

#include "server/realm/visitor.h"

wire_text places_describe(const realm_game *game, place_danger danger);

/* After each step: announces a place that the visitor has come into. */
void places_tick(visitor *v);

/* In chat. With `offers_travel`, a click on a line goes there. */
void places_list(const visitor *v, bool offers_travel);
