#include "server/passage.h"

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
    if (client->holds_profile)
        profiles_release(client->host->profiles, uuid_text_of(client->profile.uuid).text,
                         client->request);
    client->holds_profile = false;
    client->request = NULL;
    if (client->game && client->close_reason)
        server_log(client->host, "%s left: %s", client->profile.name,
                   session_close_text(client).words);
    else if (client->game)
        server_log(client->host, "%s left", client->profile.name);
    client->game = NULL;
}

void passage_hand_over(server *host)
{
    json_t *wanted = profiles_take_wanted(host->profiles);
    if (!wanted)
        return;
    FOR_EACH_SESSION(client, &host->sessions)
        if (client->documents && json_object_get(wanted, uuid_text_of(client->profile.uuid).text))
            session_close(client, "kick.replaced");
    json_decref(wanted);
}

static void ask_for_profile(session *client)
{
    client->request = profiles_ask(client->host->profiles, uuid_text_of(client->profile.uuid).text);
    client->holds_profile = true;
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
        server_log_at(client->host, LEVEL_ERROR, "%s cannot join: %s", client->profile.name,
                      error_line_of(&error).text);
        session_close(client, "kick.unreadable-profile");
    }
}

static const server_game *game_ahead(const session *client)
{
    return client->next_game ? client->next_game : &client->host->games[0];
}

static bool game_ahead_is_ready(const session *client)
{
    const server_game *game = game_ahead(client);
    return !game->is_ready || game->is_ready(game->shared, client->host->waits_for_games);
}

static void enter_game(session *client)
{
    if (!client->game)
        server_log(client->host, "%s joined from %s", client->profile.name,
                   address_text_of(client->address).text);
    client->game = game_ahead(client);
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
    if (!session_afford_commands(client, COMMANDS_PER_WORLD))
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
    /* No sooner: by now a proxy has left the player's last server, which need not drop them. */
    if (client->phase >= SESSION_CONFIGURATION_ACK && !client->holds_profile)
        ask_for_profile(client);
    if (client->request)
        collect_profile(client);
    if (client->phase == SESSION_PROFILE && client->documents && game_ahead_is_ready(client))
        enter_game(client);
    else if (client->phase == SESSION_PLAY && client->next_game)
        change_game(client);
}
