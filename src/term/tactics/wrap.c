#include "term/tactics/wrap.h"

#include <limits.h>
#include <string.h>
#include <wchar.h>

size_t wrap_take_character(const char *text, wchar_t *character)
{
    size_t room = strnlen(text, MB_LEN_MAX);
    size_t length = mbrtowc(character, text, room, &(mbstate_t){0});
    if (length > room || wcwidth(*character) < 0)
        *character = L'?';
    return length > room ? 1 : length;
}

static size_t take_character(const char *text, int *columns)
{
    wchar_t character;
    size_t length = wrap_take_character(text, &character);
    *columns += wcwidth(character);
    return length;
}

int wrap_columns(const char *text)
{
    int columns = 0;
    while (*text)
        text += take_character(text, &columns);
    return columns;
}

static size_t bytes_that_fit(const char *text, int columns)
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
    size_t fitting = bytes_that_fit(text, columns < 2 ? 2 : columns);
    size_t length = fitting;
    while (length > 0 && text[length] && text[length] != ' ')
        length--;
    length = length ? length : fitting;
    *cursor = text + length + strspn(text + length, " ");
    return length;
}
