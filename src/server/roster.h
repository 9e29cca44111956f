/* Every session on the server, oldest first. Zero-initialise to start. */
#pragma once

#include "server/session.h"

/* Not a linked list, in which each session would be waited for before the next could be asked for.
 */
typedef struct roster {
    byte_buffer pointers;
} roster;

/* False when out of memory. */
bool roster_add(roster *sessions, session *client);
void roster_remove(roster *sessions, const session *client);
void roster_free(roster *sessions);

int roster_count(const roster *sessions);

session **roster_first(const roster *sessions);

/* The session there, or NULL past the last. It prefetches those that follow. */
session *roster_visit(const roster *sessions, session *const *entry);

/* Nothing may be added or removed meanwhile. */
#define FOR_EACH_SESSION(client, sessions)                                                         \
    for (session **client##_at = roster_first(sessions), *(client);                                \
         ((client) = roster_visit(sessions, client##_at)); client##_at++)

/* These two see only the sessions that are logged in. */
int roster_count_players(const roster *sessions);
session *roster_find_player(const roster *sessions, const char *name);
