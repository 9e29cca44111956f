/* Where a server's folder and settings put its players, and the copies that can be made of them. */
#pragma once

#include "server/home.h"
#include "server/settings.h"
#include "store/profile_table.h"

#define PLAYERS_FILE "players.sqlite"

/* Keeps any other server out of the folder, until the descriptor is closed. Returns it, or -1. */
int storage_lock(const char *folder, fray_error *error);

/* Opens the store of the server that has the folder locked. */
struct profile_store *storage_open(const char *folder, const server_settings *settings,
                                   fray_error *error);

/* Where progress waits while a store fails. Each has its own, so that a change of store cannot take
 * it to the wrong one. */
home_file storage_unsaved_name(const char *folder, bool is_for_postgres);

/* DIR/backups/players-DATE-TIME.sqlite */
home_file storage_backup_name(const char *folder);

/* Copies every profile, as of one moment, to a new SQLite file. The server may be running. */
bool storage_back_up(const char *folder, const char *postgres, const char *to, profile_tally *tally,
                     fray_error *error);
