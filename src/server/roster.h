/* Every session on the server. Zero-initialise to start. */
#pragma once

#include "server/session.h"

typedef struct roster {
    session *first;
    int count;
} roster;

void roster_add(roster *sessions, session *client);
void roster_remove(roster *sessions, session *client);

/* These two see only the sessions that are logged in. */
int roster_count_players(const roster *sessions);
session *roster_find_player(const roster *sessions, const char *name);
