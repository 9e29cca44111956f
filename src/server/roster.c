#include "server/roster.h"

#include <string.h>

void roster_add(roster *sessions, session *client)
{
    client->previous = NULL;
    client->next = sessions->first;
    if (sessions->first)
        sessions->first->previous = client;
    sessions->first = client;
    sessions->count++;
}

void roster_remove(roster *sessions, session *client)
{
    if (client->previous)
        client->previous->next = client->next;
    else
        sessions->first = client->next;
    if (client->next)
        client->next->previous = client->previous;
    sessions->count--;
}

int roster_count_players(const roster *sessions)
{
    int count = 0;
    for (const session *client = sessions->first; client; client = client->next)
        count += session_is_logged_in(client);
    return count;
}

session *roster_find_player(const roster *sessions, const char *name)
{
    for (session *client = sessions->first; client; client = client->next)
        if (session_is_logged_in(client) && strcmp(client->profile.name, name) == 0)
            return client;
    return NULL;
}
