#include "server/home.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/error.h"
#include "store/folders.h"

home_file home_path(const char *folder, const char *name)
{
    home_file file;
    if (snprintf(file.path, sizeof file.path, "%s/%s", folder, name) >= (int)sizeof file.path)
        file.path[0] = '\0';
    return file;
}

bool home_provide(const home_file *file, const void *bytes, size_t length, fray_error *error)
{
    return access(file->path, F_OK) == 0 || home_replace(file, bytes, length, error);
}

bool home_replace(const home_file *file, const void *bytes, size_t length, fray_error *error)
{
    if (!make_folders_for(file->path, error))
        return false;
    char draft[sizeof file->path + sizeof ".new"];
    snprintf(draft, sizeof draft, "%s.new", file->path);
    FILE *out = fopen(draft, "w");
    bool written = out && fwrite(bytes, 1, length, out) == length;
    if (out && fclose(out) == 0 && written && rename(draft, file->path) == 0)
        return true;
    error_at(error, (place){.file = file->path}, "cannot write the file: %s", strerror(errno));
    remove(draft);
    return false;
}
