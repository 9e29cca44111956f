/* JSON strings from text that may be anything, with '?' for whatever is not printable. */
#pragma once

#include <jansson.h>

json_t *json_printable(const char *text);

/* Of at most its first `length` bytes. */
json_t *json_printable_part(const char *text, size_t length);
