#include "term/tactics/wrap.h"

#include <string.h>
#include <wchar.h>

/* A byte that the locale cannot read is shown as one '?'. */
static size_t take_character(const char *text, int *columns)
{
    wchar_t character;
    size_t room = strnlen(text, 4);
    size_t length = mbrtowc(&character, text, room, &(mbstate_t){0});
    int width = length > room ? -1 : wcwidth(character);
    *columns += width < 0 ? 1 : width;
    return length > room ? 1 : length;
}

int wrap_columns(const char *text)
{
    int columns = 0;
    while (*text)
        text += take_character(text, &columns);
    return columns;
}

size_t wrap_fit(const char *text, int columns)
{
    size_t length = 0;
    for (int used = 0; text[length];) {
        size_t next = take_character(text + length, &used);
        if (used > columns)
            break;
        length += next;
    }
    return length;
}

size_t wrap_take_row(const char **cursor, int columns)
{
    const char *text = *cursor;
    size_t fitting = wrap_fit(text, columns < 2 ? 2 : columns);
    size_t length = fitting;
    while (length > 0 && text[length] && text[length] != ' ')
        length--;
    length = length ? length : fitting;
    *cursor = text + length + strspn(text + length, " ");
    return length;
}
