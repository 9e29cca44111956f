/* A typed line as words, and the aims that words can spell. */
#pragma once

#include "duel/choice.h"

enum { DUEL_MAX_LINE_BYTES = 400, DUEL_MAX_WORDS = 48 };

typedef struct duel_words {
    char text[DUEL_MAX_LINE_BYTES + 1];
    const char *list[DUEL_MAX_WORDS];
    int count;
} duel_words;

/* Splits at blanks, commas and hyphens, but for a minus sign. Fails if the line is too long. */
bool duel_words_split(const char *line, duel_words *out, fray_error *error);

/* Some of a line's words, in order. */
typedef struct duel_phrase {
    const char *const *words;
    int count;
} duel_phrase;

static inline duel_phrase duel_phrase_between(duel_phrase whole, int from, int to)
{
    return (duel_phrase){whole.words + from, to - from};
}

/* Without "the", "at", "my" and the like at either end, so long as a word is left. */
duel_phrase duel_phrase_trimmed(duel_phrase phrase);

typedef struct duel_phrase_text {
    char text[DUEL_MAX_LINE_BYTES + 1];
} duel_phrase_text;

duel_phrase_text duel_phrase_joined(duel_phrase phrase);

/* Reads a height, a side, or one of each in either order, as a cell. `row` is the height if the
 * phrase gives none. The fit is that of the worst word. */
duel_fit duel_phrase_cell(duel_phrase phrase, int row, int *cell);

/* Offers the names of the heights and sides, for a suggestion. */
void duel_hint_cells(name_hint *hint);
