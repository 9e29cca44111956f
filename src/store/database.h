/* Opening a SQLite file, and bringing its schema up to date. */
#pragma once

#include "fray/fray.h"

#include <sqlite3.h>

/* `migrations` ends with NULL. Each takes the schema from the version that is its index to the
 * next, and one that has been released is never changed. Close the database with sqlite3_close. */
sqlite3 *database_open(const char *path, const char *const *migrations, fray_error *error);

/* Reports "cannot `what`: `why`" at the database's file, and returns false. A NULL `why` is
 * SQLite's latest message. */
bool database_fail(sqlite3 *database, const char *what, const char *why, fray_error *error);
