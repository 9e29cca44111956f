/* The inventory screen: each click becomes moves between slots, so none can lose or double an item.
 * Nothing is dropped or crafted. */
#pragma once

#include "server/scene/viewer.h"

void window_click(viewer *v, client_click click);

/* Puts away what is on the cursor, as far as there is room. */
void window_close(viewer *v);
