/* The files of web/ and defaults/, compiled into the program by cmake/embed_files.cmake. */
#pragma once

#include "content/builtin.h"

/* In order of path. Ends with an entry whose path is NULL. */
extern const builtin_file asset_files[];

/* By its path from the project's root, such as "web/page.css". It must exist. */
const builtin_file *asset_named(const char *path);
