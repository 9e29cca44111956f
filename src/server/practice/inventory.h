/* The player's inventory screen: clicks become exchanges of two slots, and slots become packets.
 *
 * The engine has no cursor. A stack that is picked up waits in a free slot, which is drawn empty,
 * so no click can lose or double anything. */
#pragma once

#include "server/practice/bout.h"

void inventory_click(bout *b, client_click click);
void inventory_close(bout *b);
void inventory_exchange(bout *b, int from, int to);

/* Sends the slots that differ from the engine's, or all of them if the window is stale. */
void inventory_mirror(bout *b);
