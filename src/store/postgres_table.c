/* Profiles in PostgreSQL, which several servers share.
 *
 * A claim is a row and not a lock, so it outlasts a restart of the database. It lapses when its
 * server has been silent for a lease, counted only while the database has been up. Every write is
 * checked against the claim in the same statement, so a server that was given up for dead cannot
 * undo the work of the one that took over. */
#include <libpq-fe.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "core/error.h"
#include "store/profile_table.h"

/* Each takes the schema from the version that is its index to the next. */
static const char *const migrations[] = {
    "CREATE TABLE fray_profiles ("
    "  player text, game text, document text NOT NULL, PRIMARY KEY (player, game));"
    "CREATE TABLE fray_servers (id text PRIMARY KEY, seen timestamptz NOT NULL);"
    "CREATE TABLE fray_claims ("
    "  player text PRIMARY KEY, server text NOT NULL, wanted boolean NOT NULL);"
    "CREATE INDEX ON fray_claims (server)",
};

enum { NEWEST_VERSION = sizeof migrations / sizeof *migrations };

/* In these, $1 is this server. */

static const char claim_sql[] =
    "INSERT INTO fray_claims AS held VALUES ($2, $1, false) "
    "ON CONFLICT (player) DO UPDATE SET (server, wanted) = ("
    "  SELECT CASE WHEN taken THEN held.server ELSE $1 END, taken FROM ("
    "    SELECT held.server <> $1 AND now() - make_interval(secs => $3) < greatest("
    "      pg_postmaster_start_time(), (SELECT seen FROM fray_servers WHERE id = held.server))"
    "    AS taken) AS verdict) "
    "RETURNING wanted";

static const char write_sql[] =
    "WITH batch AS ("
    "  SELECT players.key AS player, games.key AS game, games.value AS document"
    "  FROM json_each($2) AS players, json_each_text(players.value) AS games), "
    "mine AS ("
    "  SELECT player FROM fray_claims"
    "  WHERE server = $1 AND player IN (SELECT player FROM batch) FOR UPDATE), "
    "written AS ("
    "  INSERT INTO fray_profiles SELECT * FROM batch JOIN mine USING (player)"
    "  ON CONFLICT (player, game) DO UPDATE SET document = excluded.document) "
    "SELECT player FROM batch EXCEPT SELECT player FROM mine";

static const char release_sql[] =
    "DELETE FROM fray_claims WHERE server = $1 AND player IN (SELECT json_object_keys($2))";

static const char renew_sql[] =
    "WITH renewed AS ("
    "  INSERT INTO fray_servers VALUES ($1, now()) ON CONFLICT (id) DO UPDATE SET seen = now()) "
    "SELECT player FROM fray_claims WHERE server = $1 AND wanted";

typedef struct postgres_table {
    profile_table calls;
    PGconn *connection;
    int patience_ms; /* with a database that says nothing; 0 is for ever */
    char lease_seconds[16];
    char server_id[];
} postgres_table;

static postgres_table *table_of(profile_table *self)
{
    return (postgres_table *)self;
}

static void close_table(profile_table *self)
{
    PQfinish(table_of(self)->connection);
    free(self);
}

static bool fail(const postgres_table *table, fray_error *error)
{
    const char *why = PQerrorMessage(table->connection);
    return error_set(error, FRAY_FAILED, "cannot use PostgreSQL: %.*s", (int)strcspn(why, "\n"),
                     why);
}

/* Cuts the line to a database that hangs, so that libpq gives up too, and connects again. */
static bool await_result(const postgres_table *table, fray_error *error)
{
    PGconn *connection = table->connection;
    bool is_hung = false;
    while (PQisBusy(connection)) {
        struct pollfd line = {.fd = PQsocket(connection),
                              .events = PQflush(connection) > 0 ? POLLIN | POLLOUT : POLLIN};
        if (PQisBusy(connection) &&
            poll(&line, 1, table->patience_ms > 0 ? table->patience_ms : -1) == 0) {
            is_hung = true;
            shutdown(line.fd, SHUT_RDWR);
        }
        if (!PQconsumeInput(connection))
            break;
    }
    return !is_hung ||
           error_set(error, FRAY_FAILED, "cannot use PostgreSQL: it has not answered for %d s",
                     table->patience_ms / 1000);
}

/* Leaves `out` NULL after the last. */
static bool next_result(const postgres_table *table, PGresult **out, fray_error *error)
{
    *out = NULL;
    if (!await_result(table, error))
        return false;
    if (PQstatus(table->connection) != CONNECTION_OK)
        return fail(table, error);
    *out = PQgetResult(table->connection);
    return true;
}

static bool is_good(const postgres_table *table, const PGresult *result, fray_error *error)
{
    return PQresultStatus(result) != PGRES_FATAL_ERROR || fail(table, error);
}

/* What PQexec would give, if that is good; or NULL. */
static PGresult *last_result(const postgres_table *table, bool is_sent, fray_error *error)
{
    PGresult *last = NULL;
    bool is_alive = is_sent || fail(table, error);
    for (PGresult *next; is_alive && (is_alive = next_result(table, &next, error)) && next;) {
        PQclear(last);
        last = next;
    }
    if (is_alive && is_good(table, last, error))
        return last;
    PQclear(last);
    return NULL;
}

static bool succeeded(PGresult *result)
{
    PQclear(result);
    return result != NULL;
}

#define QUERY(table, error, sql, ...)                                                              \
    last_result(table,                                                                             \
                PQsendQueryParams((table)->connection, sql,                                        \
                                  (int)(sizeof((const char *[]){__VA_ARGS__}) / sizeof(char *)),   \
                                  NULL, (const char *[]){__VA_ARGS__}, NULL, NULL, 0),             \
                error)

static PGresult *run_script(const postgres_table *table, const char *sql, fray_error *error)
{
    return last_result(table, PQsendQuery(table->connection, sql), error);
}

static bool execute(profile_table *self, const char *sql, fray_error *error)
{
    return succeeded(run_script(table_of(self), sql, error));
}

/* Fails for a connection that is not there. */
static bool stop_blocking(postgres_table *table, fray_error *error)
{
    return PQsetnonblocking(table->connection, true) == 0 || fail(table, error);
}

static bool reconnect_if_lost(postgres_table *table, fray_error *error)
{
    if (PQtransactionStatus(table->connection) != PQTRANS_IDLE)
        PQreset(table->connection);
    return stop_blocking(table, error);
}

/* A statement that was given up on may still arrive, after a later one. In a transaction it then
 * has no COMMIT; or it has its locks already, and the later one waits. */
static bool begin(postgres_table *table, fray_error *error)
{
    return reconnect_if_lost(table, error) &&
           execute(&table->calls, "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '5s'",
                   error);
}

/* Passes on the result of the transaction's statement. After a failure, COMMIT rolls back. */
static PGresult *commit(postgres_table *table, PGresult *result, fray_error *error)
{
    if (execute(&table->calls, "COMMIT", result ? error : NULL))
        return result;
    PQclear(result);
    return NULL;
}

/* Adds the first column to `out` as keys, with the second, if there is one, as their values. */
static bool collect(PGresult *result, json_t *out, fray_error *error)
{
    bool whole = result != NULL;
    for (int row = 0; whole && row < PQntuples(result); row++) {
        json_t *value =
            PQnfields(result) > 1 ? json_string(PQgetvalue(result, row, 1)) : json_true();
        whole = json_object_set_new(out, PQgetvalue(result, row, 0), value) == 0 ||
                error_out_of_memory(error);
    }
    PQclear(result);
    return whole;
}

static bool claim(profile_table *self, const char *player, json_t **texts, fray_error *error)
{
    postgres_table *table = table_of(self);
    *texts = NULL;
    if (!begin(table, error))
        return false;
    PGresult *verdict = commit(
        table, QUERY(table, error, claim_sql, table->server_id, player, table->lease_seconds),
        error);
    bool is_taken = verdict && *PQgetvalue(verdict, 0, 0) == 't';
    if (!succeeded(verdict) || is_taken)
        return is_taken;
    json_t *found = json_object();
    if (!found)
        return error_out_of_memory(error);
    const char *sql = "SELECT game, document FROM fray_profiles WHERE player = $1";
    if (collect(QUERY(table, error, sql, player), found, error))
        *texts = found;
    else
        json_decref(found);
    return *texts != NULL;
}

/* Runs `sql` with $2 as some JSON. */
static PGresult *query_with_json(postgres_table *table, const char *sql, const json_t *json,
                                 fray_error *error)
{
    char *text = json_dumps(json, JSON_COMPACT);
    PGresult *result = NULL;
    if (text ? begin(table, error) : error_out_of_memory(error))
        result = commit(table, QUERY(table, error, sql, table->server_id, text), error);
    free(text);
    return result;
}

static bool write_batch(profile_table *self, json_t *by_player, json_t *lost, fray_error *error)
{
    return collect(query_with_json(table_of(self), write_sql, by_player, error), lost, error);
}

static bool release(profile_table *self, json_t *players, fray_error *error)
{
    return succeeded(query_with_json(table_of(self), release_sql, players, error));
}

static bool release_all(profile_table *self, fray_error *error)
{
    postgres_table *table = table_of(self);
    return succeeded(
        QUERY(table, error, "DELETE FROM fray_claims WHERE server = $1", table->server_id));
}

static bool renew(profile_table *self, json_t *wanted, fray_error *error)
{
    postgres_table *table = table_of(self);
    return reconnect_if_lost(table, error) &&
           collect(QUERY(table, error, renew_sql, table->server_id), wanted, error);
}

static bool each(profile_table *self, profile_visitor *visit, void *context, fray_error *error)
{
    postgres_table *table = table_of(self);
    if (!PQsendQuery(table->connection, "SELECT player, game, document FROM fray_profiles") ||
        !PQsetSingleRowMode(table->connection))
        return fail(table, error);
    bool visited = true;
    for (PGresult *row; visited && (visited = next_result(table, &row, error)) && row; PQclear(row))
        visited = is_good(table, row, error) &&
                  (PQntuples(row) == 0 ||
                   visit(context,
                         (profile_row){PQgetvalue(row, 0, 0), PQgetvalue(row, 0, 1),
                                       PQgetvalue(row, 0, 2)},
                         error));
    return visited;
}

static bool adopt(profile_table *self, profile_row row, long *added, fray_error *error)
{
    PGresult *result =
        QUERY(table_of(self), error,
              "INSERT INTO fray_profiles VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING game",
              row.player, row.game, row.text);
    *added += PQntuples(result);
    return succeeded(result);
}

static bool migrate(postgres_table *table, fray_error *error)
{
    /* The lock makes servers that start together take turns. */
    PGresult *found = run_script(table,
                                 "BEGIN; SELECT pg_advisory_xact_lock(hashtext('fray_schema'));"
                                 "CREATE TABLE IF NOT EXISTS fray_schema (version int NOT NULL);"
                                 "SELECT count(*) FROM fray_schema",
                                 error);
    long version = found ? strtol(PQgetvalue(found, 0, 0), NULL, 10) : 0;
    if (!succeeded(found))
        return false;
    if (version > NEWEST_VERSION)
        return error_set(error, FRAY_FAILED,
                         "cannot use PostgreSQL: a later release of Fray set its tables up");
    for (; version < NEWEST_VERSION; version++)
        if (!execute(&table->calls, migrations[version], error) ||
            !execute(&table->calls, "INSERT INTO fray_schema SELECT count(*) + 1 FROM fray_schema",
                     error))
            return false;
    return execute(&table->calls, "COMMIT", error);
}

static void ignore_notice(void *context, const char *message)
{
    (void)context;
    (void)message;
}

/* The owner's string comes after the timeouts, so that it can change them. */
static PGconn *connect_to(const char *connection_string)
{
    const char *const keys[] = {"connect_timeout",
                                "tcp_user_timeout",
                                "keepalives_idle",
                                "fallback_application_name",
                                "dbname",
                                "client_encoding",
                                NULL};
    const char *const values[] = {"5", "5000", "5", "fray", connection_string, "UTF8", NULL};
    PGconn *connection = PQconnectdbParams(keys, values, true);
    PQsetNoticeProcessor(connection, ignore_notice, NULL);
    return connection;
}

/* libpq applies this setting only while it connects. */
static int connect_timeout_ms(PGconn *connection)
{
    PQconninfoOption *options = PQconninfo(connection);
    long seconds = 0;
    for (const PQconninfoOption *option = options; option && option->keyword; option++)
        if (option->val && strcmp(option->keyword, "connect_timeout") == 0)
            seconds = strtol(option->val, NULL, 10);
    PQconninfoFree(options);
    return seconds > 0 && seconds < INT_MAX / 1000 ? (int)seconds * 1000 : 0;
}

/* libpq's own complaint would quote the string, which may hold a password. */
static bool check_syntax(const char *connection_string, fray_error *error)
{
    PQconninfoOption *options = PQconninfoParse(connection_string, NULL);
    bool is_sound = options != NULL;
    PQconninfoFree(options);
    return is_sound ||
           error_set(
               error, FRAY_BAD_INPUT,
               "storage.postgres is not a connection string: write key=value pairs, with "
               "'quotes' round a value that has spaces, or a percent-encoded postgres:// URI");
}

profile_table *postgres_table_open(const profile_source *source, fray_error *error)
{
    if (!check_syntax(source->postgres, error))
        return NULL;
    const char *id = source->server_id ? source->server_id : "";
    size_t id_size = strlen(id) + 1;
    postgres_table *table = malloc(sizeof *table + id_size);
    if (!table) {
        error_out_of_memory(error);
        return NULL;
    }
    table->calls = (profile_table){close_table, claim, write_batch, release, release_all,
                                   renew,       each,  execute,     adopt};
    table->connection = connect_to(source->postgres);
    table->patience_ms = connect_timeout_ms(table->connection);
    snprintf(table->lease_seconds, sizeof table->lease_seconds, "%d", source->lease_seconds);
    memcpy(table->server_id, id, id_size);
    if (stop_blocking(table, error) && migrate(table, error))
        return &table->calls;
    close_table(&table->calls);
    return NULL;
}
