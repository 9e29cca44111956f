/* The inventory screen: each click becomes moves between slots, so none can lose or double an item.
 * Nothing is dropped or crafted. */
#pragma once

#include "server/practice/bout.h"

void window_click(bout *b, client_click click);

/* Puts away what is on the cursor, as far as there is room. */
void window_close(bout *b);
