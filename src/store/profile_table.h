/* The SQL behind profiles.h. Documents are JSON text here, in objects by game. */
#pragma once

#include "fray/fray.h"

#include <jansson.h>
#include <sqlite3.h>

/* Close it with sqlite3_close. */
sqlite3 *profile_table_open(const char *path, fray_error *error);

/* One player's texts, or NULL. */
json_t *profile_table_read(sqlite3 *database, const char *player, fray_error *error);

/* Writes the texts of several players, all or none, and returns once they are on the disk. */
bool profile_table_write(sqlite3 *database, json_t *by_player, fray_error *error);
