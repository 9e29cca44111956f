/* Text into a page, as text. */
#pragma once

#include <stdio.h>

/* Safe between tags, and within a quoted attribute. */
void write_html_text(FILE *out, const char *text);

/* `before` and `after` are markup. */
void write_html_between(FILE *out, const char *before, const char *text, const char *after);
