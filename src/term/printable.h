/* Makes a user's text safe to show: a path or an argument must not drive the terminal. */
#pragma once

typedef struct printable_text {
    char text[1024];
} printable_text;

/* A copy, cut to fit, with '?' for each byte of a control character or of broken UTF-8. It is a
 * value so that it can be used in passing: printf("%s", printable(path).text). */
printable_text printable(const char *text);
