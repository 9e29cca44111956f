/* Where profiles are kept, behind profiles.h: SQLite or PostgreSQL. Every call may wait for the
 * disk or the network. Documents are JSON text here, in objects by game. */
#pragma once

#include "fray/fray.h"

#include <jansson.h>

typedef struct profile_source {
    const char *file; /* SQLite's */
    /* A libpq connection string, which is used instead unless NULL or empty. */
    const char *postgres;
    /* Unique among the servers that share a database, and the same after a restart. NULL for a
     * program that only copies. */
    const char *server_id;
    int lease_seconds;        /* for which a silent server keeps its players */
    const char *unsaved_file; /* for what a store cannot write as it closes */
} profile_source;

typedef struct profile_row {
    const char *player, *game, *text;
} profile_row;

/* Returns false to stop, having filled in the error. */
typedef bool profile_visitor(void *context, profile_row row, fray_error *error);

typedef struct profile_table profile_table;

/* Where servers share a table, a player is claimed by one at a time, and only that one may write.
 */
struct profile_table {
    void (*close)(profile_table *self);

    /* Claims the player, and gives their texts. If another server has them, asks that one to let
     * go, and gives NULL. */
    bool (*claim)(profile_table *self, const char *player, json_t **texts, fray_error *error);

    /* Writes the texts of several players at once, and returns when they are on the disk. Those
     * whose claim has gone to another server are skipped, and added to `lost`, as keys. */
    bool (*write)(profile_table *self, json_t *by_player, json_t *lost, fray_error *error);

    /* These three are NULL for a table that one server has to itself. The last keeps this server's
     * claims alive, and adds to `wanted` those that another has asked for. */
    bool (*release)(profile_table *self, json_t *players, fray_error *error);
    bool (*release_all)(profile_table *self, fray_error *error);
    bool (*renew)(profile_table *self, json_t *wanted, fray_error *error);

    /* For copying. `each` sees the table as it was at one moment. `adopt` adds a row unless its
     * player and game have one, and counts it if it did. */
    bool (*each)(profile_table *self, profile_visitor *visit, void *context, fray_error *error);
    bool (*execute)(profile_table *self, const char *sql, fray_error *error);
    bool (*adopt)(profile_table *self, profile_row row, long *added, fray_error *error);
};

profile_table *profile_table_open(const profile_source *source, fray_error *error);
profile_table *sqlite_table_open(const profile_source *source, fray_error *error);
profile_table *postgres_table_open(const profile_source *source, fray_error *error);

typedef struct profile_tally {
    long found, added;
} profile_tally;

/* Adds each document of `from` that `to` lacks: all of them, or none. Either may be in use. */
bool profile_table_copy(const profile_source *from, const profile_source *to, profile_tally *tally,
                        fray_error *error);
