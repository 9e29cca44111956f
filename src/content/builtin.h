/* The files of data/, compiled in by cmake/embed_files.cmake. */
#pragma once

#include <stddef.h>

typedef struct builtin_file {
    const char *path;
    const char *bytes; /* terminated */
    size_t length;
} builtin_file;

/* In order of path. Ends with an entry whose path is NULL. */
extern const builtin_file builtin_files[];
