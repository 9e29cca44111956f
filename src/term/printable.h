/* Makes a user's text safe to show: a path or an argument must not be able to drive the terminal.
 */
#pragma once

#include <stdbool.h>

typedef struct printable_text {
    char text[1024];
} printable_text;

/* Whether `text` is UTF-8 with no control characters. */
bool is_printable(const char *text);

/* `text` with '?' for each byte that is not, cut to fit: printf("%s", printable(path).text). */
printable_text printable(const char *text);
