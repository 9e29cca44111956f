/* Saved games, in SQLite: one JSON document for each player and game. A write is all or nothing,
 * and is on the disk when it returns. Each game versions its own document. */
#pragma once

#include "fray/fray.h"

#include <jansson.h>

typedef struct save_slot save_slot;

/* Creates the database and its folders if need be. A NULL `path` is the user's own database. The
 * two names must outlive the slot. */
save_slot *save_open(const char *path, const char *player, const char *game, fray_error *error);
void save_close(save_slot *slot);

/* The database's file, for messages. */
const char *save_path(const save_slot *slot);

/* Gives the caller the saved document, or NULL if there is none yet. */
bool save_read(save_slot *slot, json_t **document, fray_error *error);

/* Releases `document`, for which NULL means that memory ran out. Fails, rather than undo its work,
 * if another program has written the slot since this one opened, read or wrote it. */
bool save_write(save_slot *slot, json_t *document, fray_error *error);
