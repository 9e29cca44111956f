#include "fuzz/rewording.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "core/random.h"
#include "fuzz/fuzz.h"

typedef struct extent {
    size_t start, length;
} extent;

static const char *const odd_values[] = {
    "0",       "-1",        "1",          "2",           "0.5",        "-0.0",
    "1e-300",  "1e38",      "-1e308",     "15",          "16",         "63",
    "64",      "99",        "100",        "127",         "128",        "255",
    "256",     "319",       "1000",       "10000",       "32767",      "65535",
    "1000000", "-30000000", "2147483647", "-2147483648", "4294967296", "9223372036854775807",
    "null",    "true",      "[]",         "{}",          "\"\"",
};

void word_list_read(word_list *out, const char *path)
{
    FILE *file = fopen(path, "r");
    FUZZ_REQUIRE(file);
    while (out->count < MAX_FUZZ_WORDS &&
           fscanf(file, " \"%63[^\"]\"", out->words[out->count]) == 1)
        out->count++;
    fclose(file);
}

static bool is_in_word(uint8_t byte)
{
    return isalnum(byte) || byte == '_' || byte == '-' || byte == '.';
}

static bool is_in_line(uint8_t byte)
{
    return byte != '\n';
}

static size_t below(random_stream *dice, size_t count)
{
    return random_bits(dice) % count;
}

static extent pick(draft text, bool (*is_inside)(uint8_t), random_stream *dice)
{
    size_t start = below(dice, text.length);
    while (start < text.length && !is_inside(text.bytes[start]))
        start++;
    size_t end = start;
    while (start > 0 && is_inside(text.bytes[start - 1]))
        start--;
    while (end < text.length && is_inside(text.bytes[end]))
        end++;
    return (extent){start, end - start};
}

static extent pick_line(draft text, random_stream *dice)
{
    extent line = pick(text, is_in_line, dice);
    line.length += line.start + line.length < text.length;
    return line;
}

/* Any word, if a few tries find none that starts with a digit. */
static extent pick_number(draft text, random_stream *dice)
{
    extent word = {0};
    for (int tries = 0; tries < 20 && (word.length == 0 || !isdigit(text.bytes[word.start]));
         tries++)
        word = pick(text, is_in_word, dice);
    return word;
}

static size_t replace(draft text, extent old, const void *fresh, size_t length)
{
    uint8_t copy[1024];
    if (length > sizeof copy || text.length - old.length + length > text.room)
        return text.length;
    memcpy(copy, fresh, length);
    size_t end = old.start + old.length;
    memmove(text.bytes + old.start + length, text.bytes + end, text.length - end);
    memcpy(text.bytes + old.start, copy, length);
    return text.length - old.length + length;
}

size_t reword(const word_list *known, draft text, uint64_t seed)
{
    random_stream dice = {seed};
    const char *value = odd_values[below(&dice, sizeof odd_values / sizeof *odd_values)];
    const char *name = known->words[below(&dice, known->count)];
    extent word = pick(text, is_in_word, &dice);
    extent line = pick_line(text, &dice);
    switch (below(&dice, 8)) {
    case 0:
        return replace(text, line, "", 0);
    case 1:
        return replace(text, (extent){pick_line(text, &dice).start, 0}, text.bytes + line.start,
                       line.length);
    case 2:
        return replace(text, pick(text, is_in_word, &dice), text.bytes + word.start, word.length);
    case 3:
    case 4:
        return replace(text, word, name, strlen(name));
    default:
        return replace(text, pick_number(text, &dice), value, strlen(value));
    }
}
