/* Validating any file that Fray reads. */
#pragma once

#include "fray/fray.h"

/* What `fray check` does with one file. Returns what it is, or NULL with its fault in `error`. */
const char *check_any_file(const fray_content *content, const char *path, fray_error *error);
