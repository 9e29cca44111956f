/* Bits of English, and the page that a front end gives them to be written on. Nothing in this
 * folder knows how it is shown, and all that it writes is ASCII, apart from users' own names and
 * the star on a dodge. */
#pragma once

#include "core/error.h"

/* A value, so that it can be used in passing: puts(phrase_titled(name).text). What does not fit is
 * cut. */
typedef struct phrase {
    char text[768];
} phrase;

phrase phrase_of(const char *format, ...) PRINTF_LIKE(1, 2);
void phrase_add(phrase *to, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds an entry to a list, after `separator` unless it is the first. An empty one is left out. */
void phrase_join(phrase *to, const char *separator, const char *format, ...) PRINTF_LIKE(3, 4);

/* From totem_of_undying: "totem of undying", and "Totem of Undying". */
phrase phrase_spaced(const char *name);
phrase phrase_titled(const char *name);

/* "Speed", "Speed II". */
phrase phrase_levelled(const char *name, int level);

/* "1 turn", "2 turns". */
phrase phrase_count(int count, const char *noun);

/* The names of the bits that are set, with commas between. `names` ends in NULL. */
phrase phrase_flags(uint32_t flags, const char *const *names);

/* With a capital letter and a full stop, unless it is empty. */
phrase phrase_sentence(const char *text);

typedef enum tone {
    TONE_PLAIN,
    TONE_FAINT,
    TONE_TITLE,
    TONE_GOOD,
    TONE_WARN,
    TONE_BAD,
    TONE_COUNT,
} tone;

typedef struct paragraph {
    tone tone;
    const char *label; /* comes before the text and stands out; may be empty */
    const char *text;
    int indent; /* of the rows after the first */
} paragraph;

/* A front end puts one at the start of a struct of its own. */
typedef struct page {
    void (*write)(struct page *self, paragraph next);
} page;

/* Writes nothing if the text is empty. */
void page_say(page *out, tone voice, const char *format, ...) PRINTF_LIKE(3, 4);
void page_gap(page *out);

/* "Label: text", or nothing if the text is empty. */
void page_entry(page *out, tone voice, const char *label, const char *text);

/* The label in a column of that width. */
void page_row(page *out, int columns, const char *label, const char *text);

/* "Armor Class 4 -> 6", or nothing if the two are the same. */
void page_change(page *out, const char *figure, int before, int after);
