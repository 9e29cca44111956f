/* The items on the ground near a visitor, of those that they may pick up. */
#pragma once

#include "server/realm/visitor.h"

void drops_show_pickup(visitor *v, const realm_news *pickup);
void drops_mirror(visitor *v);

/* Takes them all from the client, until the next drops_mirror. */
void drops_clear(visitor *v);
