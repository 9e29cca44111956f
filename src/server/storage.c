#include "server/storage.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>
#include <uv.h>

#include "store/folders.h"
#include "store/profiles.h"

int storage_lock(const char *folder, fray_error *error)
{
    if (!make_folders_for(home_path(folder, PLAYERS_FILE).path, error))
        return -1;
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
        return lock;
    error_set(error, FRAY_FAILED, "cannot use this folder: %s",
              errno == EWOULDBLOCK ? "a server is running in it" : strerror(errno));
    error_locate(error, (place){.file = folder});
    if (lock >= 0)
        close(lock);
    return -1;
}

home_file storage_unsaved_name(const char *folder, bool is_for_postgres)
{
    return home_path(folder, is_for_postgres ? "unsaved-postgres.sqlite" : "unsaved.sqlite");
}

/* The lock makes a machine and a folder name one server. An id kept in the folder would be copied
 * with it. */
profile_store *storage_open(const char *folder, const server_settings *settings, fray_error *error)
{
    char machine[UV_MAXHOSTNAMESIZE] = "";
    uv_os_gethostname(machine, &(size_t){sizeof machine});
    uv_fs_t lookup;
    bool is_found = uv_fs_realpath(NULL, &lookup, folder, NULL) == 0;
    char id[sizeof machine + PATH_MAX];
    snprintf(id, sizeof id, "%s:%s", machine, is_found ? (const char *)lookup.ptr : folder);
    uv_fs_req_cleanup(&lookup);
    home_file file = home_path(folder, PLAYERS_FILE);
    home_file unsaved = storage_unsaved_name(folder, *settings->postgres);
    return profiles_open(
        &(profile_source){file.path, settings->postgres, id, settings->lease_seconds, unsaved.path},
        error);
}

home_file storage_backup_name(const char *folder)
{
    char name[64];
    struct tm now;
    strftime(name, sizeof name, "backups/players-%Y%m%d-%H%M%S.sqlite",
             gmtime_r(&(time_t){time(NULL)}, &now));
    return home_path(folder, name);
}

bool storage_back_up(const char *folder, const char *postgres, const char *to, profile_tally *tally,
                     fray_error *error)
{
    if (access(to, F_OK) == 0)
        return error_at(error, (place){.file = to}, "a backup does not replace a file");
    char draft[PATH_MAX + sizeof ".new"];
    snprintf(draft, sizeof draft, "%s.new", to);
    remove(draft);
    home_file file = home_path(folder, PLAYERS_FILE);
    bool copied = profile_table_copy(&(profile_source){.file = file.path, .postgres = postgres},
                                     &(profile_source){.file = draft}, tally, error);
    if (copied && rename(draft, to) != 0)
        copied = error_at(error, (place){.file = to}, "cannot write the file: %s", strerror(errno));
    remove(draft);
    return copied;
}
