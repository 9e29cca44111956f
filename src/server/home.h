/* The server's folder, where an owner's files are. */
#pragma once

#include <limits.h>

#include "fray/fray.h"

typedef struct home_file {
    char path[PATH_MAX];
} home_file;

/* `name` may have folders of its own. A path that would be too long is empty, and opens nothing. */
home_file home_path(const char *folder, const char *name);

/* Writes the file, and its folders, unless it is there. */
bool home_provide(const home_file *file, const void *bytes, size_t length, fray_error *error);

/* Puts a new file in the place of any old one, whole or not at all. */
bool home_replace(const home_file *file, const void *bytes, size_t length, fray_error *error);
