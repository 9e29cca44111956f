/* A client's packets as clicks and key presses. One press may send several packets, and the look
 * that it was made with comes after them, so it is acted on when the client's tick ends. */
#pragma once

#include "server/tactics/tabletop.h"

void gestures_receive(tabletop *t, const client_packet *packet);

/* Acts on a press from a client that does not say when its ticks end. */
void gestures_tick(tabletop *t);

/* Writes up in the chat what is looked at, or else the hero. */
void gestures_inspect(tabletop *t);
