/* What a server could not write to its table. It waits in a SQLite file, of the same form as a
 * backup, in case the server ends before the table is back. */
#pragma once

#include "store/profile_table.h"

/* Adds to the file, if there is one. */
bool unsaved_keep(const char *path, json_t *by_player, fray_error *error);

/* True too if there is none. */
bool unsaved_remove(const char *path, fray_error *error);

/* If the file is there, writes it to the table, removes it, and says so in `news`. The claims of
 * the earlier run must still stand, as they show whom no other server has had since. If any has,
 * that player is skipped, and the file is renamed instead. */
bool unsaved_restore(const char *path, profile_table *table, fray_error *news, fray_error *error);
