/* Measuring text in columns, and breaking it into rows. */
#pragma once

#include <stddef.h>

int wrap_columns(const char *text);

/* How many bytes fit in so many columns, counting whole characters. */
size_t wrap_fit(const char *text, int columns);

/* Returns the length of the row at the cursor, and moves the cursor to the start of the next. A
 * word is split only if it is longer than a row. */
size_t wrap_take_row(const char **cursor, int columns);
