/* What the server needs from a game. Each rule set's adapter fills one in. */
#pragma once

#include "server/session.h"

struct server_command;

enum { EXPECTATION_DEPTH = 3 };

/* A player is in one game at a time. Between two, their client goes through configuration again,
 * and so forgets its world, entities, effects, scoreboards and bars: `leave` need send nothing. */
typedef struct server_game {
    const char *name;      /* after /play; also names the game's stored documents */
    void *shared;          /* what all of the game's players have in common */
    size_t greeting_bytes; /* about how much `enter` sends */

    /* Ends with an entry that has no words. May be NULL. */
    const struct server_command *commands;
    const char *lobby_command; /* what /lobby runs for one who is in the first game; may be NULL */

    /* Asked while a client waits to enter, which it does once this is true. So a game can get
     * ready on another thread, for which `waits` says to block. May be NULL. */
    bool (*is_ready)(void *shared, bool waits);

    /* Brings a client into the world, from send_join on, and returns its player. NULL means that
     * memory ran out, unless it has closed the session with a reason of its own. */
    void *(*enter)(void *shared, session *client);

    /* The session is still valid here, so the game can store the player. */
    void (*leave)(void *player);

    /* A play packet that is not about the connection, chat, commands or an open menu. */
    void (*receive)(void *player, const client_packet *packet);

    /* The rest may be NULL. Each tick, the first is called once, and then the second for each
     * player. */
    void (*tick_shared)(void *shared);
    void (*tick)(void *player);

    /* Prefetches what `receive` will need. It is called at each depth under EXPECTATION_DEPTH in
     * turn, so that each can follow the pointers that the last has fetched. */
    void (*expect)(const void *player, int depth);

    /* For /reload. A failure must leave the game as it was. */
    bool (*reload)(void *shared, fray_error *error);
} server_game;
