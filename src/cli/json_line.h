/* JSON on standard output. */
#pragma once

#include "json/writing.h"

/* As write_json_line, and releases `value`. */
static inline bool print_json_line(json_t *value)
{
    bool whole = write_json_line(stdout, value);
    json_decref(value);
    return whole;
}
