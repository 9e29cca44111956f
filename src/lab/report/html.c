#include "lab/report/html.h"

#include <string.h>

void write_html_text(FILE *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("&<>\"'", *text))
            fprintf(out, "&#%d;", *text);
        else
            fputc(*text, out);
    }
}

void write_html_between(FILE *out, const char *before, const char *text, const char *after)
{
    fputs(before, out);
    write_html_text(out, text);
    fputs(after, out);
}
