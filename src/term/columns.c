#include "term/columns.h"

#include "core/integers.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>

static int columns_in_locale(const char *text, size_t length)
{
    mbstate_t state = {0};
    int columns = 0;
    for (const char *end = text + length; text < end;) {
        wchar_t character = 0;
        size_t used = mbrtowc(&character, text, end - text, &state);
        if (used == 0 || used > (size_t)(end - text))
            return columns + (int)(end - text);
        columns += most(wcwidth(character), 0);
        text += used;
    }
    return columns;
}

int columns_of(const char *text, size_t length)
{
    size_t ascii = 0;
    while (ascii < length && (unsigned char)text[ascii] < 0x80)
        ascii++;
    locale_t unicode = ascii < length ? newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0) : NULL;
    if (!unicode)
        return (int)length;
    locale_t usual = uselocale(unicode);
    int columns = columns_in_locale(text, length);
    uselocale(usual);
    freelocale(unicode);
    return columns;
}

int width_of(const char *text)
{
    return columns_of(text, strlen(text));
}
