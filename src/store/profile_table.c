#include "store/profile_table.h"

#include "core/error.h"
#include "store/database.h"

/* Short, since logins wait behind a write. The store tries again. */
enum { BUSY_TIMEOUT_MS = 50 };

static const char *const migrations[] = {
    "CREATE TABLE profiles ("
    "  player TEXT NOT NULL,"
    "  game TEXT NOT NULL,"
    "  document TEXT NOT NULL,"
    "  PRIMARY KEY (player, game))",
    NULL,
};

sqlite3 *profile_table_open(const char *path, fray_error *error)
{
    sqlite3 *database = database_open(path, migrations, error);
    if (!database)
        return NULL;
    if (sqlite3_exec(database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL", NULL, NULL,
                     NULL) != SQLITE_OK) {
        database_fail(database, "open the saves", NULL, error);
        sqlite3_close(database);
        return NULL;
    }
    sqlite3_busy_timeout(database, BUSY_TIMEOUT_MS);
    return database;
}

json_t *profile_table_read(sqlite3 *database, const char *player, fray_error *error)
{
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(database, "SELECT game, document FROM profiles WHERE player = ?1", -1,
                       &query, NULL);
    sqlite3_bind_text(query, 1, player, -1, SQLITE_STATIC);
    json_t *texts = json_object();
    int status = sqlite3_step(query);
    while (status == SQLITE_ROW &&
           json_object_set_new(texts, (const char *)sqlite3_column_text(query, 0),
                               json_string((const char *)sqlite3_column_text(query, 1))) == 0)
        status = sqlite3_step(query);
    if (status != SQLITE_DONE || !texts) {
        database_fail(database, "read a profile", status == SQLITE_ROW ? "it is not text" : NULL,
                      error);
        json_decref(texts);
        texts = NULL;
    }
    sqlite3_finalize(query);
    return texts;
}

static bool write_player(sqlite3_stmt *write, const char *player, json_t *texts)
{
    const char *game;
    json_t *text;
    json_object_foreach(texts, game, text) {
        sqlite3_bind_text(write, 1, player, -1, SQLITE_STATIC);
        sqlite3_bind_text(write, 2, game, -1, SQLITE_STATIC);
        sqlite3_bind_text(write, 3, json_string_value(text), -1, SQLITE_STATIC);
        if (sqlite3_step(write) != SQLITE_DONE)
            return false;
        sqlite3_reset(write);
    }
    return true;
}

bool profile_table_write(sqlite3 *database, json_t *by_player, fray_error *error)
{
    sqlite3_stmt *write = NULL;
    bool written = sqlite3_exec(database, "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK &&
                   sqlite3_prepare_v2(database, "REPLACE INTO profiles VALUES (?1, ?2, ?3)", -1,
                                      &write, NULL) == SQLITE_OK;
    const char *player;
    json_t *texts;
    json_object_foreach(by_player, player, texts) {
        written = written && write_player(write, player, texts);
    }
    written = written && sqlite3_exec(database, "COMMIT", NULL, NULL, NULL) == SQLITE_OK;
    if (!written)
        database_fail(database, "save players", NULL, error);
    sqlite3_finalize(write);
    if (!sqlite3_get_autocommit(database))
        sqlite3_exec(database, "ROLLBACK", NULL, NULL, NULL);
    return written;
}
