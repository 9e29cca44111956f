#include "store/database.h"

#include <stdio.h>

#include "core/error.h"
#include "store/folders.h"

enum { BUSY_TIMEOUT_MS = 5000 };

#define OPENING "open the saves"

bool database_fail(sqlite3 *database, const char *what, const char *why, fray_error *error)
{
    error_set(error, FRAY_FAILED, "cannot %s: %s", what, why ? why : sqlite3_errmsg(database));
    return error_locate(error, (place){.file = sqlite3_db_filename(database, "main")});
}

static bool execute(sqlite3 *database, const char *sql, fray_error *error)
{
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK ||
           database_fail(database, OPENING, NULL, error);
}

static bool read_version(sqlite3 *database, int newest, int *version, fray_error *error)
{
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(database, "PRAGMA user_version", -1, &query, NULL);
    bool found = (query && sqlite3_step(query) == SQLITE_ROW) ||
                 database_fail(database, OPENING, NULL, error);
    *version = sqlite3_column_int(query, 0);
    sqlite3_finalize(query);
    return found && ((*version >= 0 && *version <= newest) ||
                     database_fail(database, OPENING, "a later release of Fray wrote them", error));
}

static bool migrate(sqlite3 *database, const char *const *migrations, fray_error *error)
{
    int newest = 0;
    while (migrations[newest])
        newest++;
    int version = 0;
    if (!read_version(database, newest, &version, error))
        return false;
    if (version == newest)
        return true;
    /* Again, under the lock: another program may have got there first. */
    if (!execute(database, "BEGIN IMMEDIATE", error) ||
        !read_version(database, newest, &version, error))
        return false;
    for (; version < newest; version++)
        if (!execute(database, migrations[version], error))
            return false;
    char finish[64];
    snprintf(finish, sizeof finish, "PRAGMA user_version = %d; COMMIT", newest);
    return execute(database, finish, error);
}

sqlite3 *database_open(const char *path, const char *const *migrations, fray_error *error)
{
    if (!make_folders_for(path, error))
        return NULL;
    sqlite3 *database = NULL;
    if (sqlite3_open(path, &database) != SQLITE_OK) {
        error_set(error, FRAY_FAILED, "cannot " OPENING ": %s", sqlite3_errmsg(database));
    } else {
        sqlite3_busy_timeout(database, BUSY_TIMEOUT_MS);
        if (migrate(database, migrations, error))
            return database;
    }
    error_locate(error, (place){.file = path});
    sqlite3_close(database);
    return NULL;
}
