#include "replay/log.h"

#include "core/text.h"
#include "json/printable.h"

#include <stdlib.h>
#include <string.h>

static const struct ink {
    const char *name, *escape;
} inks[] = {
    {"bold", "\033[1m"},     {"dim", "\033[2m"},     {"red", "\033[31m"},
    {"green", "\033[32m"},   {"yellow", "\033[33m"}, {"blue", "\033[34m"},
    {"magenta", "\033[35m"}, {"cyan", "\033[36m"},   {NULL, "\033[0m"},
};

static const struct ink *ink_at(const char *escape)
{
    const struct ink *ink = inks;
    while (ink->name && strncmp(escape, ink->escape, strlen(ink->escape)) != 0)
        ink++;
    return ink;
}

static const struct ink *ink_named(const char *name)
{
    const struct ink *ink = inks;
    while (ink->name && strcmp(name, ink->name) != 0)
        ink++;
    return ink;
}

static bool add_piece(json_t *line, const char *ink, const char *text, size_t length)
{
    if (length == 0)
        return true;
    /* A sentence that was cut to fit its buffer may end in half a character. */
    json_t *words = json_printable_part(text, length);
    return json_array_append_new(line, ink ? json_pack("[so]", ink, words) : words) == 0;
}

bool log_add_line(json_t *log, const char *ink, const char *text)
{
    json_t *line = json_array();
    return json_array_append_new(log, line) == 0 && add_piece(line, ink, text, strlen(text));
}

bool log_add_text(json_t *log, const char *text, size_t length)
{
    const char *ink = NULL;
    json_t *line = NULL;
    for (const char *end = text + length; text < end; text++) {
        if (!line && json_array_append_new(log, line = json_array()) != 0)
            return false;
        const char *words = text;
        while (text < end && *text != '\n' && *text != '\033')
            text++;
        if (!add_piece(line, ink, words, (size_t)(text - words)))
            return false;
        if (text == end || *text == '\n') {
            line = NULL;
            continue;
        }
        ink = ink_at(text)->name;
        while (text < end && *text != 'm')
            text++;
    }
    return true;
}

static bool print_piece(FILE *out, json_t *piece, bool in_colour)
{
    const char *name = "";
    const char *text = json_string_value(piece);
    if (!text && json_unpack(piece, "[ss]", &name, &text) != 0)
        return true;
    char *safe = strdup(text);
    if (!safe)
        return false;
    text_make_printable(safe);
    const struct ink *ink = ink_named(name);
    if (in_colour && ink->name)
        fprintf(out, "%s%s%s", ink->escape, safe, ink_named("")->escape);
    else
        fputs(safe, out);
    free(safe);
    return true;
}

bool log_print(FILE *out, const json_t *log, bool in_colour)
{
    for (size_t i = 0; i < json_array_size(log); i++) {
        const json_t *line = json_array_get(log, i);
        for (size_t k = 0; k < json_array_size(line); k++)
            if (!print_piece(out, json_array_get(line, k), in_colour))
                return false;
        fputc('\n', out);
    }
    return true;
}
