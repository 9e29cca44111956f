/* What the server needs from a game. Each rule set's adapter fills one in. */
#pragma once

#include "server/session.h"

/* Apart from `leave`, these are called only while the player's session is in play. */
typedef struct server_game {
    void *shared;          /* what all of the game's players have in common */
    size_t greeting_bytes; /* about how much `enter` sends */

    /* Brings a client into the world, and returns its player; NULL when out of memory. */
    void *(*enter)(void *shared, session *client);
    void (*leave)(void *player);

    /* A play packet that is about the game, and not about the connection or chat. */
    void (*receive)(void *player, const client_packet *packet);
    void (*tick)(void *player);
} server_game;
