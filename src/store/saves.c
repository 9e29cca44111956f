#include "store/saves.h"

#include "core/error.h"
#include "store/database.h"
#include "store/folders.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const migrations[] = {
    "CREATE TABLE saves ("
    "  player TEXT NOT NULL COLLATE NOCASE,"
    "  game TEXT NOT NULL,"
    "  revision INTEGER NOT NULL,"
    "  document TEXT NOT NULL,"
    "  PRIMARY KEY (player, game))",
    NULL,
};

struct save_slot {
    sqlite3 *database;
    const char *player;
    const char *game;
    sqlite3_int64 revision; /* the latest that this program has seen; 0 before the first save */
    char path[PATH_MAX];
};

/* ?1 is the player and ?2 the game. A statement that did not compile is NULL, and fails its step.
 */
static sqlite3_stmt *prepare(const save_slot *slot, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(slot->database, sql, -1, &statement, NULL);
    sqlite3_bind_text(statement, 1, slot->player, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 2, slot->game, -1, SQLITE_STATIC);
    return statement;
}

static bool connect_slot(save_slot *slot, fray_error *error)
{
    slot->database = database_open(slot->path, migrations, error);
    if (!slot->database)
        return false;
    sqlite3_stmt *query =
        prepare(slot, "SELECT max(revision) FROM saves WHERE player = ?1 AND game = ?2");
    bool found = sqlite3_step(query) == SQLITE_ROW ||
                 database_fail(slot->database, "open the saves", NULL, error);
    slot->revision = sqlite3_column_int64(query, 0);
    sqlite3_finalize(query);
    return found;
}

save_slot *save_open(const char *path, const char *player, const char *game, fray_error *error)
{
    save_slot *slot = malloc(sizeof *slot);
    if (!slot) {
        error_out_of_memory(error);
        return NULL;
    }
    *slot = (save_slot){.player = player, .game = game};
    if (path)
        snprintf(slot->path, sizeof slot->path, "%s", path);
    if ((path || user_data_path("saves.sqlite", slot->path, error)) && connect_slot(slot, error))
        return slot;
    save_close(slot);
    return NULL;
}

void save_close(save_slot *slot)
{
    if (slot)
        sqlite3_close(slot->database);
    free(slot);
}

const char *save_path(const save_slot *slot)
{
    return slot->path;
}

static bool take_row(save_slot *slot, sqlite3_stmt *row, json_t **document, fray_error *error)
{
    json_error_t syntax;
    slot->revision = sqlite3_column_int64(row, 0);
    *document = json_loads((const char *)sqlite3_column_text(row, 1), 0, &syntax);
    return *document || database_fail(slot->database, "read the save", syntax.text, error);
}

bool save_read(save_slot *slot, json_t **document, fray_error *error)
{
    *document = NULL;
    sqlite3_stmt *query =
        prepare(slot, "SELECT revision, document FROM saves WHERE player = ?1 AND game = ?2");
    int status = sqlite3_step(query);
    bool read =
        status == SQLITE_ROW
            ? take_row(slot, query, document, error)
            : status == SQLITE_DONE || database_fail(slot->database, "read the save", NULL, error);
    sqlite3_finalize(query);
    return read;
}

bool save_write(save_slot *slot, json_t *document, fray_error *error)
{
    char *text = json_dumps(document, JSON_COMPACT);
    json_decref(document);
    if (!text)
        return error_out_of_memory(error);
    sqlite3_stmt *write =
        prepare(slot, "INSERT INTO saves VALUES (?1, ?2, ?3 + 1, ?4) "
                      "ON CONFLICT DO UPDATE SET revision = ?3 + 1, document = ?4 "
                      "WHERE revision = ?3");
    sqlite3_bind_int64(write, 3, slot->revision);
    sqlite3_bind_text(write, 4, text, -1, SQLITE_STATIC);
    bool written =
        sqlite3_step(write) == SQLITE_DONE || database_fail(slot->database, "save", NULL, error);
    sqlite3_finalize(write);
    free(text);
    if (written && sqlite3_changes(slot->database) == 0)
        return database_fail(slot->database, "save", "this game has gone on in another window",
                             error);
    slot->revision += written;
    return written;
}
