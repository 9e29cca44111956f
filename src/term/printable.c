#include "term/printable.h"

#include <stdio.h>

#include "core/text.h"

printable_text printable(const char *text)
{
    printable_text safe;
    snprintf(safe.text, sizeof safe.text, "%s", text);
    text_make_printable(safe.text);
    return safe;
}
