#include "server/roster.h"

#include <string.h>

session **roster_first(const roster *sessions)
{
    return (session **)sessions->pointers.data;
}

bool roster_add(roster *sessions, session *client)
{
    put_bytes(&sessions->pointers, &client, sizeof(session *));
    bool added = !sessions->pointers.failed;
    sessions->pointers.failed = false;
    return added;
}

void roster_remove(roster *sessions, const session *client)
{
    session **entry = roster_first(sessions);
    while (*entry != client)
        entry++;
    sessions->pointers.length -= sizeof(session *);
    size_t later = (size_t)(roster_first(sessions) + roster_count(sessions) - entry);
    memmove(entry, entry + 1, later * sizeof(session *));
}

void roster_free(roster *sessions)
{
    bytes_free(&sessions->pointers);
}

int roster_count(const roster *sessions)
{
    return (int)(sessions->pointers.length / sizeof(session *));
}

session *roster_visit(const roster *sessions, session *const *entry)
{
    ptrdiff_t left = roster_count(sessions) - (entry - roster_first(sessions));
    if (left > SESSIONS_AHEAD)
        session_prefetch(entry[SESSIONS_AHEAD]);
    return left > 0 ? *entry : NULL;
}

int roster_count_players(const roster *sessions)
{
    int count = 0;
    FOR_EACH_SESSION(client, sessions)
        count += session_is_logged_in(client);
    return count;
}

session *roster_find_player(const roster *sessions, const char *name)
{
    FOR_EACH_SESSION(client, sessions)
        if (session_is_logged_in(client) && strcmp(client->profile.name, name) == 0)
            return client;
    return NULL;
}
