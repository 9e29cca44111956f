/* Measuring text in columns, and breaking it into rows. */
#pragma once

#include <stddef.h>

/* Returns its length in bytes. What the locale cannot read or show is a '?'. */
size_t wrap_take_character(const char *text, wchar_t *character);

int wrap_columns(const char *text);

/* Returns the length of the row at the cursor, and moves the cursor to the start of the next. A
 * word is split only if it is longer than a row. */
size_t wrap_take_row(const char **cursor, int columns);
