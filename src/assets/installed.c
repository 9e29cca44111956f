#include "assets/installed.h"

#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

bool installed_find(const char *relative, char path[PATH_MAX])
{
    char program[PATH_MAX];
    size_t size = sizeof program;
    if (uv_exepath(program, &size) != 0)
        return false;
    char *folder = dirname(program);
    for (; strncmp(relative, "../", 3) == 0; relative += 3)
        folder = dirname(folder);
    return snprintf(path, PATH_MAX, "%s/%s", folder, relative) < PATH_MAX &&
           access(path, F_OK) == 0;
}
