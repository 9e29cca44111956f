/* What server.h offers to games. */
#include <string.h>
#include <strings.h>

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

void server_log(const server *self, const char *format, ...)
{
    if (!self->log)
        return;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(self->log, format, arguments);
    va_end(arguments);
    fputc('\n', self->log);
    fflush(self->log);
}

void server_change_settings(server *self, const server_settings *settings)
{
    int threshold = self->settings.compression_threshold;
    self->settings = *settings;
    self->settings.compression_threshold = threshold;
}

/* Offline, Alex and alex are two people, so the exact name comes first. */
session *server_find_player(const server *self, const char *name)
{
    session *found = roster_find_player(&self->sessions, name);
    for (session *client = self->sessions.first; client && !found; client = client->next)
        if (session_is_logged_in(client) && strcasecmp(client->profile.name, name) == 0)
            found = client;
    return found;
}

bool player_may(const session *client, const char *permission)
{
    return permissions_allow(&client->host->rights, client->profile.name, permission);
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

bool player_is_stored(const session *client, uint64_t ticket)
{
    return profiles_have_written(client->host->profiles, ticket);
}
