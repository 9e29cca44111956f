#include "core/text.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMPARED = 64 };

static const char blanks[] = " \t\r\n";

static int fold(char letter)
{
    if (letter >= 'A' && letter <= 'Z')
        return letter - 'A' + 'a';
    return letter == '-' ? '_' : (unsigned char)letter;
}

static const char *without_namespace(const char *name)
{
    static const char prefix[] = "minecraft:";
    for (size_t i = 0; prefix[i]; i++)
        if (fold(name[i]) != prefix[i])
            return name;
    return name + strlen(prefix);
}

bool names_match(const char *a, const char *b)
{
    a = without_namespace(a);
    b = without_namespace(b);
    while (*a && fold(*a) == fold(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

uint32_t name_hash(const char *name)
{
    uint32_t hash = 2166136261U;
    for (const char *at = without_namespace(name); *at; at++)
        hash = (hash ^ (uint32_t)fold(*at)) * 16777619U;
    return hash;
}

int name_index(const char *name, const char *const *names)
{
    for (int i = 0; names[i]; i++)
        if (names_match(name, names[i]))
            return i;
    return -1;
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Insertions, deletions, replacements and swaps of neighbours each cost one. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t a_length = strnlen(a, LONGEST_COMPARED);
    size_t b_length = strnlen(b, LONGEST_COMPARED);
    size_t rows[3][LONGEST_COMPARED + 1] = {{0}};
    for (size_t j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= a_length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        const size_t *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b_length; j++) {
            size_t replace = above[j - 1] + (fold(a[i - 1]) != fold(b[j - 1]));
            row[j] = smaller(replace, smaller(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) &&
                fold(a[i - 2]) == fold(b[j - 1]))
                row[j] = smaller(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

name_hint name_hint_for(const char *typed)
{
    return (name_hint){.typed = without_namespace(typed), .choices_fit = true};
}

void name_hint_offer(name_hint *hint, const char *candidate)
{
    size_t distance = edit_distance(hint->typed, candidate);
    if (!hint->nearest || distance < hint->distance) {
        hint->nearest = candidate;
        hint->distance = distance;
    }
    size_t used = strlen(hint->choices);
    size_t room = sizeof hint->choices - used;
    int wanted = snprintf(hint->choices + used, room, "%s%s", used ? ", " : "", candidate);
    if ((size_t)wanted >= room)
        hint->choices_fit = false;
    hint->offered++;
}

void name_hint_offer_all(name_hint *hint, const char *const *names)
{
    for (; *names; names++)
        name_hint_offer(hint, *names);
}

bool name_hint_is_close(const name_hint *hint)
{
    return hint->nearest && hint->distance <= (strlen(hint->typed) + 2) / 3;
}

const char *name_hint_text(name_hint *hint)
{
    const char *last_comma = strrchr(hint->choices, ',');
    if (!hint->nearest)
        hint->text[0] = '\0';
    else if (name_hint_is_close(hint))
        snprintf(hint->text, sizeof hint->text, "; did you mean '%s'?", hint->nearest);
    else if (!hint->choices_fit)
        snprintf(hint->text, sizeof hint->text, "; the nearest is '%s'", hint->nearest);
    else if (hint->offered == 1 || !last_comma)
        snprintf(hint->text, sizeof hint->text, "; expected %s", hint->choices);
    else
        snprintf(hint->text, sizeof hint->text, "; expected %.*s or%s",
                 (int)(last_comma - hint->choices), hint->choices, last_comma + 1);
    return hint->text;
}

const char *nearest_name(const char *typed, const char *const *names)
{
    name_hint hint = name_hint_for(typed);
    name_hint_offer_all(&hint, names);
    return name_hint_is_close(&hint) ? hint.nearest : NULL;
}

/* The length of the printable character at `text`, or 0 if there is none. */
static size_t printable_length(const char *text)
{
    static const uint32_t smallest_of_length[] = {0, 0x20, 0xa0, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return bytes[0] >= 0x20 && bytes[0] != 0x7f;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return 0;
    size_t length = 2 + (size_t)(bytes[0] >= 0xe0) + (size_t)(bytes[0] >= 0xf0);
    uint32_t point = bytes[0] & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        point = point << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = point >= 0xd800 && point <= 0xdfff;
    return point < smallest_of_length[length] || point > 0x10ffff || surrogate ? 0 : length;
}

bool text_is_printable(const char *text)
{
    while (*text) {
        size_t length = printable_length(text);
        if (length == 0)
            return false;
        text += length;
    }
    return true;
}

void text_make_printable(char *text)
{
    while (*text) {
        size_t length = printable_length(text);
        if (length == 0)
            *text++ = '?';
        text += length;
    }
}

bool text_to_number(const char *text, double *out)
{
    /* strtod would also take "nan", "inf" and hexadecimal. */
    if (!*text || text[strspn(text, "0123456789+-.eE")])
        return false;
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        return false;
    locale_t host = uselocale(plain);
    char *end = NULL;
    *out = strtod(text, &end);
    uselocale(host);
    freelocale(plain);
    return !*end && isfinite(*out);
}

const char *text_skip_blanks(const char *text)
{
    return text + strspn(text, blanks);
}

bool text_next_word(const char **cursor, char word[WORD_SIZE])
{
    const char *start = text_skip_blanks(*cursor);
    size_t length = strcspn(start, blanks);
    size_t kept = smaller(length, WORD_SIZE - 1);
    memcpy(word, start, kept);
    word[kept] = '\0';
    *cursor = start + length;
    return length > 0;
}

int text_count_words(const char *text)
{
    int count = 0;
    for (char word[WORD_SIZE]; text_next_word(&text, word);)
        count++;
    return count;
}
