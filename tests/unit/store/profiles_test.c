/* The store of profiles, on SQLite and on a real PostgreSQL. */
#include "server/home.h"
#include "store/profile_worker.h"
#include "store/unsaved.h"

#include <criterion/criterion.h>
#include <libpq-fe.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

enum { NOT_YET = -1 };

/* Each test has a process of its own. */
static char folder[] = "/tmp/fray-store-test-XXXXXX";
static char postgres[128];
static home_file file, unsaved;

static void control(const char *action)
{
    char line[PATH_MAX];
    snprintf(line, sizeof line, "'" SOURCE_ROOT "/tools/scratch_postgres.sh' %s %s", action,
             folder);
    cr_assert_eq(system(line), 0, "%s", line); // NOLINT(cert-env33-c)
}

static void use_sqlite(void)
{
    cr_assert_not_null(mkdtemp(folder));
    file = home_path(folder, "players.sqlite");
    unsaved = home_path(folder, "unsaved.sqlite");
}

static void use_postgres(void)
{
    use_sqlite();
    snprintf(postgres, sizeof postgres, "host=%s user=fray dbname=postgres", folder);
    control("start");
}

static void clean_up(void)
{
    control("remove");
}

TestSuite(sqlite_store, .init = use_sqlite, .fini = clean_up);
TestSuite(postgres_store, .init = use_postgres, .fini = clean_up);

#define ON_BOTH(name)                                                                              \
    static void name(void);                                                                        \
    Test(sqlite_store, name)                                                                       \
    {                                                                                              \
        name();                                                                                    \
    }                                                                                              \
    Test(postgres_store, name)                                                                     \
    {                                                                                              \
        name();                                                                                    \
    }                                                                                              \
    static void name(void)

static profile_source source_for(const char *server_id)
{
    return (profile_source){file.path, postgres, server_id, .lease_seconds = 600, unsaved.path};
}

static profile_store *open_as(const char *server_id)
{
    profile_source source = source_for(server_id);
    fray_error error;
    profile_store *store = profiles_open(&source, &error);
    cr_assert_not_null(store, "%s", error.message);
    return store;
}

/* Runs SQL as another program, which keeps its locks until it is called with NULL. */
static void meddle(const char *for_sqlite, const char *for_postgres)
{
    static sqlite3 *lite;
    static PGconn *connection;
    sqlite3_close(lite);
    PQfinish(connection);
    lite = NULL;
    connection = NULL;
    if (*postgres && for_postgres) {
        connection = PQconnectdb(postgres);
        PGresult *result = PQexec(connection, for_postgres);
        cr_assert_eq(PQresultStatus(result), PGRES_COMMAND_OK, "%s", PQerrorMessage(connection));
        PQclear(result);
    } else if (for_sqlite) {
        sqlite3_open(file.path, &lite);
        cr_assert_eq(sqlite3_exec(lite, for_sqlite, NULL, NULL, NULL), SQLITE_OK);
    }
}

static uint64_t write_xp(profile_store *store, const char *player, const char *game, int xp)
{
    json_t *document = json_pack("{si ss}", "xp", xp, "odd", "'\"\\ \u5263");
    uint64_t ticket = profiles_write(store, player, game, document);
    json_decref(document);
    return ticket;
}

static int xp_in_answer(profile_store *store, profile_request *request, const char *game)
{
    profiles_await(store);
    json_t *documents = NULL;
    fray_error error;
    if (!profiles_answer(store, request, &documents, &error))
        return NOT_YET;
    cr_assert_not_null(documents, "%s", error.message);
    int xp = (int)json_integer_value(json_object_get(json_object_get(documents, game), "xp"));
    json_decref(documents);
    return xp;
}

static int read_xp(profile_store *store, const char *player, const char *game)
{
    return xp_in_answer(store, profiles_ask(store, player), game);
}

static bool is_written(profile_store *store, const char *player, uint64_t ticket)
{
    profiles_await(store);
    return profiles_have_written(store, player, ticket);
}

/* As the same server would find it, were it killed now and started again. */
static int xp_on_disk(const char *player, const char *game)
{
    profile_store *again = open_as("one");
    int xp = read_xp(again, player, game);
    profiles_close(again, NULL);
    return xp;
}

static bool has_news(profile_store *store, const char *words)
{
    fray_error news;
    return profiles_take_news(store, &news) && strstr(news.message, words);
}

static bool is_wanted(profile_store *store, const char *player)
{
    profiles_await(store);
    json_t *wanted = profiles_take_wanted(store);
    bool found = json_object_get(wanted, player);
    json_decref(wanted);
    return found;
}

static void break_database(void)
{
    if (*postgres)
        control("crash");
    else
        meddle("BEGIN IMMEDIATE", NULL);
}

static void mend_database(void)
{
    if (*postgres)
        control("start");
    else
        meddle(NULL, NULL);
}

ON_BOTH(a_written_ticket_means_that_the_latest_document_is_on_the_disk)
{
    static const char awkward[] = "'; DROP TABLE profiles; --";
    profile_store *store = open_as("one");
    cr_expect_eq(read_xp(store, "a", "realm") + read_xp(store, awkward, "realm"), 0);
    uint64_t ticket = 0;
    for (int xp = 1; xp <= 200; xp++)
        ticket = write_xp(store, xp % 2 ? "a" : awkward, xp % 3 ? "realm" : "tactics", xp);
    cr_expect(is_written(store, awkward, ticket));
    cr_expect_eq(xp_on_disk("a", "realm"), 199);
    cr_expect_eq(xp_on_disk("a", "tactics"), 195);
    cr_expect_eq(xp_on_disk(awkward, "realm"), 200);
    cr_expect(profiles_close(store, NULL));
}

ON_BOTH(a_locked_or_stopped_database_is_reported_and_retried_and_loses_nothing)
{
    profile_store *store = open_as("one");
    read_xp(store, "a", "realm");
    break_database();
    uint64_t ticket = write_xp(store, "a", "realm", 5);
    cr_expect_not(is_written(store, "a", ticket));
    cr_expect(has_news(store, "tried again"));
    profiles_release(store, "a", NULL);
    profile_request *comeback = profiles_ask(store, "a");
    profiles_await(store);

    mend_database();
    cr_expect_eq(xp_in_answer(store, comeback, "realm"), 5);
    cr_expect(is_written(store, "a", ticket));
    cr_expect(has_news(store, "saved again"));
    cr_expect_eq(xp_on_disk("a", "realm"), 5);
    cr_expect(profiles_close(store, NULL));
}

ON_BOTH(closing_writes_what_is_left_and_a_later_releases_tables_are_refused)
{
    profile_store *store = open_as("one");
    read_xp(store, "a", "realm");
    write_xp(store, "a", "realm", 5);
    profiles_release(store, "b", profiles_ask(store, "b"));
    cr_expect(profiles_close(store, NULL));
    cr_expect_eq(xp_on_disk("a", "realm"), 5);

    meddle("PRAGMA user_version = 99", "INSERT INTO fray_schema VALUES (2)");
    meddle(NULL, NULL);
    profile_source source = source_for("one");
    fray_error error;
    cr_expect_null(profiles_open(&source, &error));
    cr_expect(strstr(error.message, "later release"), "%s", error.message);
}

ON_BOTH(a_copy_out_and_back_restores_what_is_missing_and_replaces_nothing)
{
    profile_store *store = open_as("one");
    read_xp(store, "a", "realm");
    write_xp(store, "a", "realm", 1);
    cr_assert(is_written(store, "a", write_xp(store, "a", "tactics", 2)));
    profile_source live = source_for(NULL);
    home_file backup = home_path(folder, "backup.sqlite");
    profile_tally tally;
    cr_assert(profile_table_copy(&live, &(profile_source){.file = backup.path}, &tally, NULL));
    cr_expect_eq(tally.added, 2);

    cr_assert(is_written(store, "a", write_xp(store, "a", "realm", 3)));
    profiles_close(store, NULL);
    meddle("DELETE FROM profiles WHERE game = 'tactics'",
           "DELETE FROM fray_profiles WHERE game = 'tactics'");
    meddle(NULL, NULL);
    cr_assert(profile_table_copy(&(profile_source){.file = backup.path}, &live, &tally, NULL));
    cr_expect_eq(tally.found, 2);
    cr_expect_eq(tally.added, 1);
    cr_expect_eq(xp_on_disk("a", "realm"), 3);
    cr_expect_eq(xp_on_disk("a", "tactics"), 2);
}

/* libpq may fail a second query before it sees that the connection is gone. */
static void await_recovery(profile_store *store)
{
    for (int round = 0; round < 10 && profiles_are_failing(store); round++)
        profiles_await(store);
    cr_assert_not(profiles_are_failing(store));
}

ON_BOTH(what_an_outage_holds_up_is_in_a_file_that_outlives_a_kill_until_the_store_has_it)
{
    profile_store *store = open_as("one");
    read_xp(store, "a", "realm");
    break_database();
    uint64_t ticket = write_xp(store, "a", "realm", 5);
    cr_assert_not(is_written(store, "a", ticket));
    profile_store *left =
        profiles_open(&(profile_source){.file = unsaved.path, .unsaved_file = ""}, NULL);
    cr_expect_eq(read_xp(left, "a", "realm"), 5);
    profiles_close(left, NULL);

    mend_database();
    await_recovery(store);
    cr_expect(is_written(store, "a", ticket));
    cr_expect_neq(access(unsaved.path, F_OK), 0);
    cr_expect(profiles_close(store, NULL));
}

Test(sqlite_store, nothing_counts_as_written_while_an_older_file_of_unsaved_players_remains)
{
    profile_store *store = open_as("one");
    break_database();
    uint64_t ticket = write_xp(store, "a", "realm", 5);
    cr_assert_not(is_written(store, "a", ticket));
    /* Even root cannot remove a folder that has something in it. */
    home_file inside = home_path(unsaved.path, "inside");
    cr_assert(remove(unsaved.path) == 0 && mkdir(unsaved.path, 0700) == 0 &&
              mkdir(inside.path, 0700) == 0);
    mend_database();
    cr_expect_not(is_written(store, "a", ticket));
    cr_expect(has_news(store, "cannot remove"));
    remove(inside.path);
    cr_expect(is_written(store, "a", ticket));
    cr_expect(profiles_close(store, NULL));
}

ON_BOTH(what_a_stop_cannot_write_is_kept_in_a_file_and_written_once_at_the_next_start)
{
    profile_store *store = open_as("one");
    read_xp(store, "a", "realm");
    break_database();
    write_xp(store, "a", "realm", 5);
    write_xp(store, "a", "tactics", 6);
    profiles_release(store, "a", NULL);
    fray_error error;
    cr_expect_not(profiles_close(store, &error));
    cr_expect(strstr(error.message, "next start"), "%s", error.message);

    mend_database();
    store = open_as("one");
    cr_expect(has_news(store, "last stop"));
    cr_expect_eq(read_xp(store, "a", "realm"), 5);
    write_xp(store, "a", "realm", 7);
    cr_expect(profiles_close(store, NULL));
    cr_expect_eq(xp_on_disk("a", "realm"), 7);
    cr_expect_eq(xp_on_disk("a", "tactics"), 6);
}

Test(sqlite_store, a_stop_does_not_write_again_what_is_in_the_file_of_unsaved_players)
{
    profile_store *store = open_as("one");
    break_database();
    cr_assert_not(is_written(store, "a", write_xp(store, "a", "realm", 5)));
    sqlite3 *obstacle = NULL;
    sqlite3_open(unsaved.path, &obstacle);
    cr_assert_eq(sqlite3_exec(obstacle, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    fray_error error;
    cr_expect_not(profiles_close(store, &error));
    cr_expect(strstr(error.message, "next start"), "%s", error.message);
    sqlite3_close(obstacle);
    mend_database();
    cr_expect_eq(xp_on_disk("a", "realm"), 5);
}

/* These two are as version 1 wrote them, and are never to be changed. */

static const char sqlite_version_1[] =
    "CREATE TABLE profiles (player TEXT NOT NULL, game TEXT NOT NULL, document TEXT NOT NULL,"
    "  PRIMARY KEY (player, game));"
    "INSERT INTO profiles VALUES ('a', 'realm', '{\"xp\":5}');"
    "PRAGMA user_version = 1";

static const char postgres_version_1[] =
    "CREATE TABLE fray_schema (version int NOT NULL);"
    "CREATE TABLE fray_profiles (player text, game text, document text NOT NULL,"
    "  PRIMARY KEY (player, game));"
    "CREATE TABLE fray_servers (id text PRIMARY KEY, seen timestamptz NOT NULL);"
    "CREATE TABLE fray_claims (player text PRIMARY KEY, server text NOT NULL,"
    "  wanted boolean NOT NULL);"
    "CREATE INDEX ON fray_claims (server);"
    "INSERT INTO fray_schema VALUES (1);"
    "INSERT INTO fray_profiles VALUES ('a', 'realm', '{\"xp\":5}');"
    "INSERT INTO fray_servers VALUES ('one', '2026-01-01');"
    "INSERT INTO fray_claims VALUES ('a', 'one', false)";

ON_BOTH(tables_of_version_1_are_read_written_and_copied)
{
    meddle(sqlite_version_1, postgres_version_1);
    meddle(NULL, NULL);
    profile_store *store = open_as("one");
    cr_expect_eq(read_xp(store, "a", "realm"), 5);
    write_xp(store, "a", "tactics", 6);
    profiles_release(store, "a", NULL);
    cr_expect(profiles_close(store, NULL));
    cr_expect_eq(xp_on_disk("a", "tactics"), 6);
    profile_source live = source_for(NULL);
    profile_tally tally;
    cr_assert(profile_table_copy(&live, &(profile_source){.file = ":memory:"}, &tally, NULL));
    cr_expect_eq(tally.added, 2);
}

Test(sqlite_store, is_in_wal_mode_and_a_full_disk_is_reported_once_and_loses_nothing)
{
    profile_store *store = open_as("one");
    cr_assert_eq(read_xp(store, "a", "realm"), 0);
    uv_fs_t lookup;
    cr_expect_eq(uv_fs_access(NULL, &lookup, home_path(folder, "players.sqlite-wal").path, 0, NULL),
                 0);
    uv_fs_req_cleanup(&lookup);

    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, roomy.rlim_max});
    uint64_t ticket = write_xp(store, "a", "realm", 5);
    bool was_written = is_written(store, "a", ticket);
    bool was_reported = has_news(store, "only in memory");
    int xp_meanwhile = read_xp(store, "a", "realm");
    bool was_repeated = has_news(store, "");
    setrlimit(RLIMIT_FSIZE, &roomy);
    cr_expect(!was_written && was_reported && !was_repeated);
    cr_expect_eq(xp_meanwhile, 5);

    cr_expect(is_written(store, "a", ticket));
    cr_expect_eq(xp_on_disk("a", "realm"), 5);
    cr_expect(profiles_close(store, NULL));
}

Test(postgres_store, a_hop_waits_for_the_last_write_even_across_a_restart_of_the_database)
{
    profile_store *first = open_as("one");
    profile_store *second = open_as("two");
    read_xp(first, "a", "realm");
    cr_expect_not(is_wanted(first, "a"));
    profile_request *hop = profiles_ask(second, "a");
    cr_expect_eq(xp_in_answer(second, hop, "realm"), NOT_YET);
    cr_expect(is_wanted(first, "a"));

    control("crash");
    write_xp(first, "a", "realm", 7);
    profiles_await(first);
    profiles_await(second);
    control("start");
    await_recovery(first);
    await_recovery(second);
    cr_assert_eq(xp_in_answer(second, hop, "realm"), NOT_YET);
    profiles_release(first, "a", NULL);
    profiles_await(first);
    cr_expect_eq(xp_in_answer(second, hop, "realm"), 7);
    cr_expect_not(is_wanted(second, "a"));
    profiles_close(first, NULL);
    profiles_close(second, NULL);
}

Test(postgres_store, a_login_that_is_given_up_in_an_outage_is_forgotten_at_once)
{
    profile_store *store = open_as("one");
    profiles_pace(store);
    break_database();
    profiles_release(store, "a", profiles_ask(store, "a"));
    profiles_await(store);
    cr_assert(profiles_are_failing(store));
    cr_expect_null(store->requests);
    profiles_close(store, NULL);
}

Test(postgres_store, a_silent_servers_claim_lapses_and_it_cannot_undo_the_next_ones_work)
{
    profile_source silent_source = source_for("one");
    profile_table *silent = profile_table_open(&silent_source, NULL);
    json_t *texts = NULL;
    json_t *lost = json_object();
    cr_assert(silent->renew(silent, lost, NULL) && silent->claim(silent, "a", &texts, NULL));
    json_decref(texts);

    profile_source next_source = source_for("two");
    next_source.lease_seconds = 1;
    profile_store *next = profiles_open(&next_source, NULL);
    profile_request *request = profiles_ask(next, "a");
    while (xp_in_answer(next, request, "realm") == NOT_YET)
        uv_sleep(100);
    cr_assert(is_written(next, "a", write_xp(next, "a", "realm", 9)));
    silent->close(silent);
    json_decref(lost);

    profile_store *woken = open_as("one");
    cr_expect_not(is_written(woken, "a", write_xp(woken, "a", "realm", 1)));
    cr_expect(is_wanted(woken, "a"));
    profiles_release(next, "a", NULL);
    profiles_await(next);
    cr_expect_eq(read_xp(woken, "a", "realm"), 9);
    profiles_close(woken, NULL);
    profiles_close(next, NULL);
}

Test(postgres_store, a_file_of_unsaved_players_skips_one_whom_another_server_has_had_since)
{
    profile_store *store = open_as("one");
    read_xp(store, "a", "realm");
    read_xp(store, "b", "realm");
    profiles_close(store, NULL);
    json_t *left =
        json_pack("{s{ss} s{ss}}", "a", "realm", "{\"xp\":1}", "b", "realm", "{\"xp\":2}");
    cr_assert(unsaved_keep(unsaved.path, left, NULL));
    json_decref(left);

    profile_source impatient = source_for("two");
    impatient.lease_seconds = 0;
    impatient.unsaved_file = "";
    store = profiles_open(&impatient, NULL);
    cr_assert_eq(read_xp(store, "a", "realm"), 0);
    write_xp(store, "a", "realm", 9);
    profiles_release(store, "a", NULL);
    profiles_close(store, NULL);

    store = open_as("one");
    fray_error news;
    cr_assert(profiles_take_news(store, &news));
    cr_expect(strstr(news.message, "1 of the 2") && access(news.file, F_OK) == 0, "%s",
              news.message);
    cr_expect_eq(read_xp(store, "a", "realm"), 9);
    cr_expect_eq(read_xp(store, "b", "realm"), 2);
    profiles_close(store, NULL);
}

static pid_t only_backend(void)
{
    PGconn *connection = PQconnectdb(postgres);
    PGresult *found =
        PQexec(connection, "SELECT pid FROM pg_stat_activity WHERE application_name = 'fray'");
    cr_assert_eq(PQntuples(found), 1);
    pid_t backend = (pid_t)strtol(PQgetvalue(found, 0, 0), NULL, 10);
    PQclear(found);
    PQfinish(connection);
    return backend;
}

static bool write_text(profile_table *table, const char *text, fray_error *error)
{
    json_t *batch = json_pack("{s{ss}}", "a", "realm", text);
    bool written = table->write(table, batch, NULL, error);
    json_decref(batch);
    return written;
}

Test(postgres_store, a_write_that_hangs_is_given_up_and_cannot_land_on_a_later_one)
{
    char hasty[sizeof postgres + 32];
    snprintf(hasty, sizeof hasty, "%s connect_timeout=2", postgres);
    profile_table *table = profile_table_open(&(profile_source){.postgres = hasty, "one"}, NULL);
    json_t *texts = NULL;
    cr_assert(table && table->claim(table, "a", &texts, NULL));
    json_decref(texts);

    pid_t backend = only_backend();
    kill(backend, SIGSTOP);
    fray_error error;
    bool was_written = write_text(table, "{\"xp\":1}", &error);
    bool was_rewritten = write_text(table, "{\"xp\":2}", NULL);
    kill(backend, SIGCONT);
    cr_assert(!was_written && was_rewritten);
    cr_expect(strstr(error.message, "not answered for 2 s"), "%s", error.message);
    while (kill(backend, 0) == 0)
        uv_sleep(10);
    table->close(table);
    cr_expect_eq(xp_on_disk("a", "realm"), 2);
}

Test(connection_string, a_mistake_is_reported_without_the_password)
{
    const char *const mistakes[] = {"host=/nowhere password=open sesame",
                                    "postgres://fray:sesame%zz@%2Fnowhere/fray"};
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        fray_error error;
        cr_assert_null(profiles_open(&(profile_source){.postgres = mistakes[i]}, &error));
        cr_expect(strstr(error.message, "storage.postgres"));
        cr_expect_null(strstr(error.message, "sesame"), "%s", error.message);
    }
}
