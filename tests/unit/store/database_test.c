#include "server/home.h"
#include "server/virtual_client.h"
#include "store/database.h"

#include <criterion/criterion.h>

#define FIRST "CREATE TABLE t (a); INSERT INTO t VALUES (1)"
#define SECOND "ALTER TABLE t ADD COLUMN b DEFAULT 2"

Test(database, runs_only_the_migrations_that_a_file_lacks_and_all_of_them_or_none)
{
    test_server scratch;
    server_settings settings = test_settings();
    host_open(&scratch, &settings);
    home_file file = home_path(scratch.folder, "own.sqlite");
    sqlite3_close(database_open(file.path, (const char *const[]){FIRST, NULL}, NULL));
    cr_expect_null(database_open(file.path, (const char *const[]){FIRST, SECOND, "?", NULL}, NULL));

    sqlite3 *database = database_open(file.path, (const char *const[]){FIRST, SECOND, NULL}, NULL);
    cr_assert_not_null(database);
    sqlite3_exec(database, "DELETE FROM t WHERE a = 1 AND b = 2", NULL, NULL, NULL);
    cr_expect_eq(sqlite3_changes(database), 1);
    sqlite3_close(database);
    host_close(&scratch);
}
