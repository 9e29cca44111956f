/* libyaml's complaints, put as the slip that most likely caused them. */
#pragma once

#include "core/error.h"

#include <yaml.h>

static inline place place_of_mark(const char *file, yaml_mark_t mark)
{
    return (place){file, (int)mark.line + 1, (int)mark.column + 1};
}

extern const char no_break_space_fault[];

/* For a parser that has failed on `bytes`. Returns false. */
bool report_syntax(const yaml_parser_t *yaml, const char *file, const char *bytes, size_t length,
                   fray_error *error);
