/* Changes a text by whole words, numbers and lines. A change of bytes seldom gets past the syntax.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { MAX_FUZZ_WORDS = 8192, MAX_FUZZ_WORD_BYTES = 64 };

typedef struct word_list {
    char words[MAX_FUZZ_WORDS][MAX_FUZZ_WORD_BYTES];
    size_t count;
} word_list;

typedef struct draft {
    uint8_t *bytes;
    size_t length, room;
} draft;

/* From a libFuzzer dictionary that has no escapes. */
void word_list_read(word_list *out, const char *path);

/* The text must not be empty. Returns its new length. */
size_t reword(const word_list *known, draft text, uint64_t seed);
