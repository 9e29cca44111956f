/* The commands that belong to no game. */
#include <string.h>

#include "server/command_table.h"
#include "server/hub.h"

static void run_help(const command_call *call)
{
    command_list(call, call->arguments[0]);
}

static void offer_help(const command_call *call, int argument, offers *out)
{
    if (argument == 0)
        offer_command_words(call, "", 0, out);
}

static void offer_games(const command_call *call, int argument, offers *out)
{
    for (int i = 0; argument == 0 && i < call->host->game_count; i++)
        offer_word(out, call->host->games[i].name);
}

static void add_to_list(wire_text *list, const wire_text *entry)
{
    if (list->length > 0)
        text_extend(list, TEXT_OF(TEXT_GRAY, ", "));
    text_extend(list, entry);
}

static void list_games(const command_call *call)
{
    wire_text games = {0};
    for (int i = 0; i < call->host->game_count; i++) {
        const char *name = call->host->games[i].name;
        wire_text entry = text_of(TEXT_GOLD, name);
        text_make_clickable(&entry, blank_format(NULL, "/play %s", name).formatted);
        add_to_list(&games, &entry);
    }
    command_reply(call, "command.games", BLANKS(blank_styled("games", &games)));
}

static void go_to(const command_call *call, const server_game *game)
{
    if (call->client->game == game)
        command_reply(call, "command.already-playing", NULL);
    else
        call->client->next_game = game;
}

static void run_play(const command_call *call)
{
    if (call->count == 0) {
        list_games(call);
        return;
    }
    int game = command_choice(call, 0);
    if (game >= 0)
        go_to(call, &call->host->games[game]);
}

static void run_lobby(const command_call *call)
{
    if (call->client->game == call->host->games && call->host->games->lobby_command)
        command_run(call->host, call->client, call->host->games->lobby_command);
    else
        go_to(call, &call->host->games[0]);
}

static void run_list(const command_call *call)
{
    wire_text players = {0};
    FOR_EACH_SESSION(other, &call->host->sessions)
        if (session_is_logged_in(other))
            add_to_list(&players, TEXT_OF(TEXT_GRAY, other->profile.name));
    command_reply(call, "command.players",
                  BLANKS(blank_int("count", roster_count_players(&call->host->sessions)),
                         blank_styled("players", &players)));
}

static void command_reload(const command_call *call)
{
    server *host = call->host;
    fray_error error;
    bool (*const own[])(server *, fray_error *) = {hub_load_messages, hub_load_permissions,
                                                   hub_load_access};
    int faults = 0;
    for (size_t i = 0; i < sizeof own / sizeof *own; i++) {
        if (!own[i](host, &error)) {
            command_reply_fault(call, "command.reload-failed", &error);
            faults++;
        }
    }
    for (const server_game *game = host->games; game < host->games + host->game_count; game++) {
        if (game->reload && !game->reload(game->shared, &error)) {
            command_reply_fault(call, "command.reload-failed", &error);
            faults++;
        }
    }
    hub_apply_access(host);
    if (faults == 0)
        command_reply(call, "command.reloaded", NULL);
}

const server_command general_commands[] = {
    {"help", "[command]", run_help, offer_help, .audience = FOR_ANYONE},
    {"play", "[game]", run_play, offer_games, .audience = FOR_PLAYERS},
    {"lobby", .run = run_lobby, .audience = FOR_PLAYERS},
    {"list", .run = run_list, .audience = FOR_ANYONE},
    {"reload", .run = command_reload, .audience = FOR_ANYONE, .permission = "fray.reload"},
    {0},
};
