#include "store/unsaved.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/error.h"

bool unsaved_keep(const char *path, json_t *by_player, fray_error *error)
{
    bool is_new = access(path, F_OK) != 0;
    profile_table *file = sqlite_table_open(&(profile_source){.file = path}, error);
    bool kept = file && file->write(file, by_player, NULL, error);
    if (file)
        file->close(file);
    if (!kept && is_new)
        remove(path);
    return kept;
}

bool unsaved_remove(const char *path, fray_error *error)
{
    return remove(path) == 0 || errno == ENOENT ||
           error_at(error, (place){.file = path}, "cannot remove the file: %s", strerror(errno));
}

static bool gather(void *by_player, profile_row row, fray_error *error)
{
    json_t *entry = json_pack("{s{ss}}", row.player, row.game, row.text);
    bool added = json_object_update_recursive(by_player, entry) == 0;
    json_decref(entry);
    return added || error_out_of_memory(error);
}

static bool put_away(const char *path, size_t players, size_t skipped, fray_error *news,
                     fray_error *error)
{
    if (skipped == 0) {
        *news = (fray_error){.message = "Saved the progress that the last stop could not."};
        return unsaved_remove(path, error);
    }
    char aside[PATH_MAX + 32];
    snprintf(aside, sizeof aside, "%s.%lld", path, (long long)time(NULL));
    error_at(news, (place){.file = aside},
             "%zu of the %zu players in this file from the last stop have been on another server "
             "since, and keep what they have there; the rest are now saved",
             skipped, players);
    return rename(path, aside) == 0 ||
           error_at(error, (place){.file = path}, "cannot rename the file: %s", strerror(errno));
}

bool unsaved_restore(const char *path, profile_table *table, fray_error *news, fray_error *error)
{
    if (access(path, F_OK) != 0)
        return true;
    profile_table *file = sqlite_table_open(&(profile_source){.file = path}, error);
    if (!file)
        return false;
    json_t *by_player = json_object();
    json_t *skipped = json_object();
    bool is_read = file->each(file, gather, by_player, error);
    file->close(file);
    bool restored =
        is_read && table->write(table, by_player, skipped, error) &&
        put_away(path, json_object_size(by_player), json_object_size(skipped), news, error);
    json_decref(by_player);
    json_decref(skipped);
    return restored;
}
