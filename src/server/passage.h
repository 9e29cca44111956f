/* A player's way through the server: their stored profile, and into and out of games. */
#pragma once

#include "server/session.h"

/* Does whatever the session is now ready for. Not for a game to call: it may end its player. */
void passage_advance(session *client);

/* Takes the player out of their game, and lets go of their profile. */
void passage_end(session *client);

/* Closes the sessions of players who have logged in on another server. */
void passage_hand_over(struct server *host);
