#include "duel/phrase.h"

#include "core/error.h"
#include "duel/terms.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool is_minus_sign(const char *line, size_t at)
{
    return at > 0 && isspace((unsigned char)line[at - 1]) && isdigit((unsigned char)line[at + 1]);
}

bool duel_words_split(const char *line, duel_words *out, fray_error *error)
{
    static const char separators[] = " \t\r\n,";
    out->count = 0;
    if (strlen(line) > DUEL_MAX_LINE_BYTES)
        return error_set(error, FRAY_BAD_INPUT, "a command may be at most %d bytes long",
                         DUEL_MAX_LINE_BYTES);
    snprintf(out->text, sizeof out->text, "%s", line);
    for (char *hyphen = out->text; (hyphen = strchr(hyphen, '-')); hyphen++)
        if (!is_minus_sign(line, (size_t)(hyphen - out->text)))
            *hyphen = ' ';
    char *rest = NULL;
    for (char *word = strtok_r(out->text, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest)) {
        if (out->count == DUEL_MAX_WORDS)
            return error_set(error, FRAY_BAD_INPUT, "a command may have at most %d words",
                             DUEL_MAX_WORDS);
        out->list[out->count++] = word;
    }
    return true;
}

duel_phrase duel_phrase_trimmed(duel_phrase phrase)
{
    static const char *const fillers[] = {"the", "a",  "an",  "at",  "of",  "on",   "to",     "my",
                                          "its", "in", "his", "her", "for", "from", "toward", NULL};
    while (phrase.count > 1 && name_index(phrase.words[0], fillers) >= 0)
        phrase = duel_phrase_between(phrase, 1, phrase.count);
    while (phrase.count > 1 && name_index(phrase.words[phrase.count - 1], fillers) >= 0)
        phrase.count--;
    return phrase;
}

duel_phrase_text duel_phrase_joined(duel_phrase phrase)
{
    duel_phrase_text joined = {""};
    size_t length = 0;
    for (int i = 0; i < phrase.count; i++)
        length += (size_t)snprintf(joined.text + length, sizeof joined.text - length, "%s%s",
                                   i > 0 ? " " : "", phrase.words[i]);
    return joined;
}

enum { FIRST_COLUMN = DUEL_SIDE, MIDDLE_COLUMN = FIRST_COLUMN + 1 };

static const struct direction {
    const char *word;
    int line; /* a row, or FIRST_COLUMN and a column */
} directions[] = {
    {"high", DUEL_HIGH},
    {"mid", DUEL_MID},
    {"low", DUEL_LOW},
    {"left", FIRST_COLUMN},
    {"right", FIRST_COLUMN + 2},
    {"centre", MIDDLE_COLUMN},
    {"center", MIDDLE_COLUMN},
    {"middle", DUEL_MID},
    {"top", DUEL_HIGH},
    {"bottom", DUEL_LOW},
    {"upper", DUEL_HIGH},
    {"lower", DUEL_LOW},
    {0},
};

/* Ways to dodge, taken only in full: as prefixes they would get in the way of parts and names. */
static const struct direction leaps[] = {
    {"jump", DUEL_HIGH}, {"duck", DUEL_LOW}, {"crouch", DUEL_LOW}, {"down", DUEL_LOW}, {0},
};

static duel_choice direction_of(const char *word)
{
    duel_choice choice = duel_choice_for(word);
    for (const struct direction *d = directions; d->word; d++)
        duel_choice_offer(&choice, d->word, d->line);
    for (const struct direction *d = leaps; d->word; d++)
        if (names_match(word, d->word))
            duel_choice_offer(&choice, d->word, d->line);
    return choice;
}

duel_fit duel_phrase_cell(duel_phrase phrase, int row, int *cell)
{
    char spaced[DUEL_MAX_LINE_BYTES + 1];
    snprintf(spaced, sizeof spaced, "%s", duel_phrase_joined(phrase).text);
    for (char *joint; (joint = strchr(spaced, '_'));)
        *joint = ' ';
    duel_words words;
    if (!duel_words_split(spaced, &words, NULL) || words.count == 0 || words.count > 2)
        return DUEL_FIT_NONE;
    int lines[2] = {DUEL_NONE, DUEL_NONE}; /* the row and the column */
    duel_fit worst = DUEL_FIT_EXACT;
    for (int i = 0; i < words.count; i++) {
        duel_choice choice = direction_of(words.list[i]);
        /* "high middle" is the middle of the top row. */
        if (choice.value == DUEL_MID && lines[0] != DUEL_NONE)
            choice.value = MIDDLE_COLUMN;
        int *line = &lines[choice.value >= FIRST_COLUMN];
        if (!duel_choice_is_made(&choice) || *line != DUEL_NONE)
            return DUEL_FIT_NONE;
        *line = (int)choice.value % DUEL_SIDE;
        worst = choice.fit < worst ? choice.fit : worst;
    }
    *cell = (lines[0] == DUEL_NONE ? row : lines[0]) * DUEL_SIDE +
            (lines[1] == DUEL_NONE ? 1 : lines[1]);
    return worst;
}

void duel_hint_cells(name_hint *hint)
{
    name_hint_offer_all(hint, duel_cell_names);
    for (const struct direction *d = directions; d->word; d++)
        name_hint_offer(hint, d->word);
}
