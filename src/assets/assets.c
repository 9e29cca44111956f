#include "assets/assets.h"

#include <assert.h>
#include <string.h>

const builtin_file *asset_named(const char *path)
{
    const builtin_file *file = asset_files;
    while (file->path && strcmp(file->path, path) != 0)
        file++;
    assert(file->path);
    return file;
}
