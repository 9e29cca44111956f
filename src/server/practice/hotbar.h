/* The items that a player holds in the lobby. Each runs a command, and none can be moved. */
#pragma once

#include "server/practice/member.h"

/* Sends the whole inventory, unless a menu covers it. */
void hotbar_show(member *m);

/* For any packet from one who is in the lobby. It may take them out of it. */
void hotbar_receive(member *m, const client_packet *packet);
