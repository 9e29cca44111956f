#include "json/printable.h"

#include "core/text.h"

#include <stdlib.h>
#include <string.h>

json_t *json_printable_part(const char *text, size_t length)
{
    char *copy = strndup(text, length);
    if (copy)
        text_make_printable(copy);
    json_t *string = json_string(copy);
    free(copy);
    return string;
}

json_t *json_printable(const char *text)
{
    return json_printable_part(text, strlen(text));
}
