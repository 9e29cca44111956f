/* Whether someone whose name is settled may be on the server. */
#pragma once

#include "server/session.h"

/* Closes the session if a ban or the allow list now keeps its player out. Returns whether it is
 * still open. */
bool admission_check_lists(session *client);

/* Whether one more connection from there would be more than `allowed`. Loopback has no limit. */
bool admission_is_crowded(const struct server *host, net_address address, const session *newcomer,
                          int allowed);

/* Ends the login: with a refusal, or with success, in the place of the player's earlier session. */
void admission_decide(session *client);
