/* Names as people type them, and text that is safe to print. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Letter case, `-` for `_` and a "minecraft:" prefix make no difference to a name. */
bool names_match(const char *a, const char *b);

/* Equal for names that match. */
uint32_t name_hash(const char *name);

/* The position of `name` in a NULL-terminated array, or -1. */
int name_index(const char *name, const char *const *names);

/* The entry of a NULL-terminated array that `typed` is most likely a slip for, or NULL. */
const char *nearest_name(const char *typed, const char *const *names);

/* Builds the "did you mean" part of a message from candidates that are offered one by one. */
typedef struct name_hint {
    const char *typed;
    const char *nearest;
    size_t distance;
    size_t offered;
    char choices[256];
    bool choices_fit;
    char text[320];
} name_hint;

name_hint name_hint_for(const char *typed);
void name_hint_offer(name_hint *hint, const char *candidate);
void name_hint_offer_all(name_hint *hint, const char *const *names);

/* Whether a candidate is near enough for what was typed to be a slip. */
bool name_hint_is_close(const name_hint *hint);

/* "; did you mean 'x'?" when one is close, else "; expected a, b or c" when they are few, else
 * "; the nearest is 'x'". Points into `hint`. */
const char *name_hint_text(name_hint *hint);

/* Whether `text` is valid UTF-8 with no control characters. */
bool text_is_printable(const char *text);

/* Replaces each byte of a control character or of broken UTF-8 with '?'. */
void text_make_printable(char *text);

/* Reads a finite decimal number, whatever the locale. "010" is ten. */
bool text_to_number(const char *text, double *out);

enum { WORD_SIZE = 128 };

/* Copies the next blank-separated word, cut to fit, and moves the cursor past it. Returns false at
 * the end of the text. */
bool text_next_word(const char **cursor, char word[WORD_SIZE]);

int text_count_words(const char *text);

const char *text_skip_blanks(const char *text);
