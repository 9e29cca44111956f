/* The inside of a server, for the files of this folder. Games use server.h. */
#pragma once

#include "server/access.h"
#include "server/login.h"
#include "server/permissions.h"
#include "server/roster.h"
#include "server/server.h"
#include "server/upkeep.h"
#include "store/profiles.h"

enum { MAX_GAMES = 4 };

struct server {
    server_settings settings;
    const char *folder;
    FILE *log;
    messages words;
    permissions rights;
    access_lists lists;
    int folder_lock;
    upkeep upkeep;
    profile_store *profiles;

    server_game games[MAX_GAMES];
    int game_count;

    roster sessions;
    login_desk desk;
    size_t max_greeting_bytes;
    byte_buffer arrived; /* the bytes that are being read, of a session that had none waiting */
    byte_buffer scratch; /* the latest packet to be inflated */
    bool is_stopping;
    bool waits_for_games; /* see server_pace_store */
};

/* From the server's folder. A failure keeps what was loaded before. */
bool hub_load_messages(server *self, fray_error *error);
bool hub_load_permissions(server *self, fray_error *error);
bool hub_load_access(server *self, fray_error *error);

bool hub_is_operator(const server *self, const wire_profile *player);

/* Drops those whom the lists now keep out, and tells the rest which commands they may use. */
void hub_apply_access(server *host);
