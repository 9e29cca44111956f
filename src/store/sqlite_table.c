/* Profiles in a file, which one server has to itself. */
#include <stdlib.h>

#include "core/error.h"
#include "store/database.h"
#include "store/profile_table.h"

/* Short, since logins wait behind a write. The store tries again. */
enum { BUSY_TIMEOUT_MS = 50 };

#define READING "read a profile"
#define WRITING "save players"

static const char *const migrations[] = {
    "CREATE TABLE profiles ("
    "  player TEXT NOT NULL,"
    "  game TEXT NOT NULL,"
    "  document TEXT NOT NULL,"
    "  PRIMARY KEY (player, game))",
    NULL,
};

typedef struct sqlite_table {
    profile_table calls;
    sqlite3 *database;
} sqlite_table;

static sqlite3 *database_of(profile_table *self)
{
    return ((sqlite_table *)self)->database;
}

static void close_table(profile_table *self)
{
    sqlite3_close(database_of(self));
    free(self);
}

static bool execute(profile_table *self, const char *sql, fray_error *error)
{
    return sqlite3_exec(database_of(self), sql, NULL, NULL, NULL) == SQLITE_OK ||
           database_fail(database_of(self), WRITING, NULL, error);
}

/* The parameters are the row's fields. Rows that come back go to `visit`, which is NULL for a
 * write. */
static bool run(profile_table *self, const char *sql, profile_row row, profile_visitor *visit,
                void *context, fray_error *error)
{
    sqlite3_stmt *statement = NULL;
    int status = sqlite3_prepare_v2(database_of(self), sql, -1, &statement, NULL);
    const char *values[] = {row.player, row.game, row.text};
    for (int i = 0; i < 3 && i < sqlite3_bind_parameter_count(statement); i++)
        sqlite3_bind_text(statement, i + 1, values[i], -1, SQLITE_STATIC);
    bool visited = true;
    while (statement && visited && (status = sqlite3_step(statement)) == SQLITE_ROW && visit)
        visited = visit(context,
                        (profile_row){(const char *)sqlite3_column_text(statement, 0),
                                      (const char *)sqlite3_column_text(statement, 1),
                                      (const char *)sqlite3_column_text(statement, 2)},
                        error);
    bool done =
        visited && (status == SQLITE_DONE ||
                    database_fail(database_of(self), visit ? READING : WRITING, NULL, error));
    sqlite3_finalize(statement);
    return done;
}

/* Unchecked, so that a damaged text is found out by whoever parses it. */
static bool collect(void *texts, profile_row row, fray_error *error)
{
    return json_object_set_new_nocheck(texts, row.game, json_string_nocheck(row.text)) == 0 ||
           error_out_of_memory(error);
}

static bool claim(profile_table *self, const char *player, json_t **texts, fray_error *error)
{
    *texts = json_object();
    if (*texts ? run(self, "SELECT player, game, document FROM profiles WHERE player = ?1",
                     (profile_row){.player = player}, collect, *texts, error)
               : error_out_of_memory(error))
        return true;
    json_decref(*texts);
    *texts = NULL;
    return false;
}

static bool write_rows(profile_table *self, json_t *by_player, fray_error *error)
{
    profile_row row;
    json_t *texts;
    json_t *text;
    json_object_foreach(by_player, row.player, texts) {
        json_object_foreach(texts, row.game, text) {
            row.text = json_string_value(text);
            if (!run(self, "REPLACE INTO profiles VALUES (?1, ?2, ?3)", row, NULL, NULL, error))
                return false;
        }
    }
    return true;
}

static bool write_batch(profile_table *self, json_t *by_player, json_t *lost, fray_error *error)
{
    (void)lost;
    bool written = execute(self, "BEGIN IMMEDIATE", error) && write_rows(self, by_player, error) &&
                   execute(self, "COMMIT", error);
    if (!sqlite3_get_autocommit(database_of(self)))
        execute(self, "ROLLBACK", NULL);
    return written;
}

static bool each(profile_table *self, profile_visitor *visit, void *context, fray_error *error)
{
    return run(self, "SELECT player, game, document FROM profiles", (profile_row){0}, visit,
               context, error);
}

static bool adopt(profile_table *self, profile_row row, long *added, fray_error *error)
{
    if (!run(self, "INSERT OR IGNORE INTO profiles VALUES (?1, ?2, ?3)", row, NULL, NULL, error))
        return false;
    *added += sqlite3_changes(database_of(self));
    return true;
}

profile_table *sqlite_table_open(const profile_source *source, fray_error *error)
{
    sqlite_table *table = malloc(sizeof *table);
    if (!table) {
        error_out_of_memory(error);
        return NULL;
    }
    *table = (sqlite_table){
        {close_table, claim, write_batch, .each = each, .execute = execute, .adopt = adopt},
        database_open(source->file, migrations, error),
    };
    if (!table->database ||
        !execute(&table->calls, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL", error)) {
        close_table(&table->calls);
        return NULL;
    }
    sqlite3_busy_timeout(table->database, BUSY_TIMEOUT_MS);
    return &table->calls;
}
