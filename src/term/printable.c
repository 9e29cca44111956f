#include "term/printable.h"

#include <stddef.h>
#include <string.h>

/* The bytes in the character at `text`; 0 if it is malformed, a control character or the end. */
static size_t printable_length(const char *text)
{
    /* By length, the least character that is neither overlong nor a control. */
    static const unsigned least[] = {0, 0x20, 0xa0, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return bytes[0] >= least[1] && bytes[0] != 0x7f;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return 0;

    size_t length = 2 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    unsigned character = bytes[0] & (0x7f >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        character = character << 6 | (bytes[i] & 0x3f);
    }
    bool surrogate = character >= 0xd800 && character <= 0xdfff;
    return character >= least[length] && character <= 0x10ffff && !surrogate ? length : 0;
}

bool is_printable(const char *text)
{
    for (size_t length; (length = printable_length(text));)
        text += length;
    return !*text;
}

printable_text printable(const char *text)
{
    printable_text safe = {0};
    for (size_t at = 0; text[at];) {
        size_t length = printable_length(text + at);
        const char *shown = length ? text + at : "?";
        length = length ? length : 1;
        if (at + length >= sizeof safe.text)
            break;
        memcpy(safe.text + at, shown, length);
        at += length;
    }
    return safe;
}
