/* What server.h offers to games. */
#include <string.h>
#include <strings.h>
#include <time.h>

#include "core/text.h"
#include "server/hub.h"

const char *server_folder(const server *self)
{
    return self->folder;
}

const server_settings *server_settings_of(const server *self)
{
    return &self->settings;
}

const messages *server_messages(const server *self)
{
    return &self->words;
}

PRINTF_LIKE(3, 0)
static void write_log(const server *self, log_level level, const char *format, va_list arguments)
{
    if (!self->log || level < self->settings.least_logged)
        return;
    char line[2 * TEXT_MAX_BYTES];
    vsnprintf(line, sizeof line, format, arguments);
    text_make_printable(line);
    char when[sizeof "2000-01-01 00:00:00"];
    struct tm now;
    strftime(when, sizeof when, "%F %T", localtime_r(&(time_t){time(NULL)}, &now));
    fprintf(self->log, "%s %-7s %s\n", when, log_level_names[level], line);
    fflush(self->log);
}

void server_log(const server *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_log(self, LEVEL_INFO, format, arguments);
    va_end(arguments);
}

void server_log_at(const server *self, log_level level, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_log(self, level, format, arguments);
    va_end(arguments);
}

void server_change_settings(server *self, const server_settings *settings)
{
    server_settings *own = &self->settings;
    own->motd = settings->motd;
    own->max_players = settings->max_players;
    own->login_timeout_seconds = settings->login_timeout_seconds;
    own->keep_alive_seconds = settings->keep_alive_seconds;
    own->idle_timeout_seconds = settings->idle_timeout_seconds;
    own->least_logged = settings->least_logged;
    own->has_allow_list = settings->has_allow_list;
    own->session_service = settings->session_service;
    own->session_timeout_seconds = settings->session_timeout_seconds;
    own->limits = settings->limits;
}

bool hub_is_operator(const server *self, const wire_profile *player)
{
    return permissions_name_operator(&self->rights, player->name) ||
           access_find_player(&self->lists, LIST_OPERATORS, player);
}

bool server_has_game(const server *self, const char *name)
{
    for (int i = 0; i < self->game_count; i++)
        if (strcmp(self->games[i].name, name) == 0)
            return true;
    return false;
}

/* Offline, Alex and alex are two people, so the exact name comes first. */
session *server_find_player(const server *self, const char *name)
{
    session *exact = roster_find_player(&self->sessions, name);
    if (exact)
        return exact;
    FOR_EACH_SESSION(client, &self->sessions)
        if (session_is_logged_in(client) && strcasecmp(client->profile.name, name) == 0)
            return client;
    return NULL;
}

bool player_may(const session *client, const char *permission)
{
    return permissions_allow(&client->host->rights, client->profile.name,
                             hub_is_operator(client->host, &client->profile), permission);
}

const json_t *player_document(const session *client)
{
    return json_object_get(client->documents, client->game->name);
}

uint64_t player_store(session *client, json_t *document)
{
    const char *game = client->game->name;
    if (json_object_set_new(client->documents, game, document) != 0)
        return PROFILE_NEVER_STORED;
    return profiles_write(client->host->profiles, uuid_text_of(client->profile.uuid).text, game,
                          document);
}

void player_keep(session *client, json_t *document)
{
    json_object_set_new(client->documents, client->game->name, document);
}

bool player_is_stored(const session *client, uint64_t ticket)
{
    return profiles_have_written(client->host->profiles, uuid_text_of(client->profile.uuid).text,
                                 ticket);
}
