#include "server/passage.h"

#include <string.h>

#include "server/command.h"
#include "server/hub.h"
#include "server/menu.h"
#include "wire/connection_packets.h"

static void leave_game(session *client)
{
    if (client->player)
        client->game->leave(client->player);
    client->player = NULL;
    menu_forget(client);
}

void passage_end(session *client)
{
    leave_game(client);
    profiles_forget(client->host->profiles, client->request);
    client->request = NULL;
    if (client->game && client->close_reason)
        server_log(client->host, "%s left: %s", client->profile.name,
                   session_close_text(client).words);
    else if (client->game)
        server_log(client->host, "%s left", client->profile.name);
    client->game = NULL;
}

static void ask_for_profile(session *client)
{
    server *host = client->host;
    /* A login that this one replaces stores its last before this one's is read. */
    for (session *other = host->sessions.first; other; other = other->next)
        if (!session_is_open(other) && strcmp(other->profile.name, client->profile.name) == 0)
            passage_end(other);
    client->request = profiles_ask(host->profiles, uuid_text_of(client->profile.uuid).text);
    if (!client->request)
        session_close(client, "kick.out-of-memory");
}

static void collect_profile(session *client)
{
    fray_error error;
    if (!profiles_answer(client->host->profiles, client->request, &client->documents, &error))
        return;
    client->request = NULL;
    if (!client->documents) {
        server_log(client->host, "%s cannot join: %s", client->profile.name,
                   error_line_of(&error).text);
        session_close(client, "kick.unreadable-profile");
    }
}

static void enter_game(session *client)
{
    if (!client->game)
        server_log(client->host, "%s joined", client->profile.name);
    client->game = client->next_game ? client->next_game : &client->host->games[0];
    client->next_game = NULL;
    client->phase = SESSION_PLAY;
    client->player = client->game->enter(client->game->shared, client);
    if (client->player)
        command_declare(client);
    else
        session_close(client, "kick.out-of-memory");
}

static void change_game(session *client)
{
    leave_game(client);
    if (!session_is_open(client))
        return;
    send_play_end(&client->out);
    client->phase = SESSION_PLAY_END;
    client->opened_ms = client->now_ms;
    client->teleport_pending = false;
}

void passage_advance(session *client)
{
    if (!session_is_open(client)) {
        passage_end(client);
        return;
    }
    if (session_is_logged_in(client) && !client->documents && !client->request)
        ask_for_profile(client);
    if (client->request)
        collect_profile(client);
    if (client->phase == SESSION_PROFILE && client->documents)
        enter_game(client);
    else if (client->phase == SESSION_PLAY && client->next_game)
        change_game(client);
}
