#include "store/saves.h"

#include <criterion/criterion.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char path[] = "/tmp/fray-saves-XXXXXX";

static void make_file(void)
{
    close(mkstemp(path));
}

static void remove_file(void)
{
    remove(path);
}

TestSuite(saves, .init = make_file, .fini = remove_file);

static bool write_level(save_slot *slot, int level, fray_error *error)
{
    return save_write(slot, json_pack("{si}", "level", level), error);
}

/* 0 if there is no save. */
static json_int_t saved_level(const char *player, const char *game)
{
    save_slot *slot = save_open(path, player, game, NULL);
    json_t *document = NULL;
    cr_assert(slot && save_read(slot, &document, NULL));
    json_int_t level = json_integer_value(json_object_get(document, "level"));
    json_decref(document);
    save_close(slot);
    return level;
}

static void save_level(const char *player, const char *game, int level)
{
    save_slot *slot = save_open(path, player, game, NULL);
    cr_assert(slot && write_level(slot, level, NULL));
    save_close(slot);
}

static void assert_unopened(const char *reason)
{
    fray_error error;
    cr_assert_null(save_open(path, "alex", "duel", &error));
    cr_assert_str_eq(error.file, path);
    cr_assert_not_null(strstr(error.message, reason), "%s", error.message);
}

Test(saves, each_player_and_game_keeps_its_latest_document)
{
    save_level("alex", "duel", 1);
    save_level("alex", "tactics", 2);
    save_level("x'); DROP TABLE saves; --", "duel", 3);
    save_level("Alex", "duel", 4);
    cr_assert_eq(saved_level("alex", "duel"), 4);
    cr_assert_eq(saved_level("alex", "tactics"), 2);
    cr_assert_eq(saved_level("x'); DROP TABLE saves; --", "duel"), 3);
    cr_assert_eq(saved_level("steve", "duel"), 0);
}

Test(saves, a_stale_window_cannot_undo_a_newer_one)
{
    save_slot *stale = save_open(path, "alex", "duel", NULL);
    cr_assert(write_level(stale, 1, NULL));
    cr_assert(write_level(stale, 2, NULL));
    save_level("alex", "duel", 9);
    fray_error error;
    cr_assert_not(write_level(stale, 3, &error));
    cr_assert_not_null(strstr(error.message, "another window"));
    cr_assert_eq(saved_level("alex", "duel"), 9);
    save_close(stale);
}

Test(saves, a_database_from_a_later_release_is_refused)
{
    sqlite3 *database = NULL;
    sqlite3_open(path, &database);
    sqlite3_exec(database, "PRAGMA user_version = 2", NULL, NULL, NULL);
    sqlite3_close(database);
    assert_unopened("later release");
}

Test(saves, a_file_that_is_no_database_is_refused)
{
    FILE *file = fopen(path, "w");
    fputs("a shopping list, long enough to hold the header of a database", file);
    fclose(file);
    assert_unopened("not a database");
}

/* The sample is as version 1 wrote it, and is never to be changed. */
Test(saves, a_file_of_version_1_is_read_and_written)
{
    static const char sample[] =
        "CREATE TABLE saves (player TEXT NOT NULL COLLATE NOCASE, game TEXT NOT NULL,"
        "  revision INTEGER NOT NULL, document TEXT NOT NULL, PRIMARY KEY (player, game));"
        "INSERT INTO saves VALUES ('alex', 'duel', 3, '{\"level\":5}');"
        "PRAGMA user_version = 1";
    sqlite3 *database = NULL;
    sqlite3_open(path, &database);
    cr_assert_eq(sqlite3_exec(database, sample, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
    cr_expect_eq(saved_level("alex", "duel"), 5);
    save_level("alex", "duel", 6);
    cr_expect_eq(saved_level("alex", "duel"), 6);
}
