/* Finds what was installed with the program, under whichever prefix, and even if that has moved. */
#pragma once

#include <limits.h>
#include <stdbool.h>

/* `relative` starts from the program's own folder. Returns false if nothing is there. */
bool installed_find(const char *relative, char path[PATH_MAX]);
