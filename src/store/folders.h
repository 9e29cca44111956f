/* The folders that the program keeps its files in. */
#pragma once

#include "fray/fray.h"

#include <limits.h>

/* Makes each folder on the way to the file at `path`. */
bool make_folders_for(const char *path, fray_error *error);

/* Where the XDG Base Directory rules put the user's data file called `name`. */
bool user_data_path(const char *name, char path[PATH_MAX], fray_error *error);
