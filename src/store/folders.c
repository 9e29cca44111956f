#include "store/folders.h"

#include "core/error.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool make_folders_for(const char *path, fray_error *error)
{
    char folder[PATH_MAX];
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (mkdir(folder, 0777) != 0 && errno != EEXIST)
            return error_at(error, (place){.file = folder}, "cannot create the folder: %s",
                            strerror(errno));
    }
    return true;
}

bool user_data_path(const char *name, char path[PATH_MAX], fray_error *error)
{
    /* The XDG rules say to ignore a value that is not an absolute path. */
    const char *data_home = getenv("XDG_DATA_HOME");
    bool stated = data_home && data_home[0] == '/';
    const char *base = stated ? data_home : getenv("HOME");
    if (!base || !base[0])
        return error_set(error, FRAY_BAD_INPUT, "set HOME or XDG_DATA_HOME, to say where saves go");
    int length =
        snprintf(path, PATH_MAX, "%s%s/fray/%s", base, stated ? "" : "/.local/share", name);
    return length < PATH_MAX ||
           error_set(error, FRAY_BAD_INPUT, "the data folder's path is too long");
}
