#include "server/tactics/prose.h"

#include <string.h>

static wire_text toned(const messages *words, const char *key, const char *text, size_t length)
{
    return message_text(words, key,
                        BLANKS(blank_words("words", phrase_of("%.*s", (int)length, text).text)));
}

/* `label_bytes` of it are the paragraph's label. */
static wire_text row_of(const messages *words, tone voice, const char *text, size_t label_bytes,
                        size_t length)
{
    static const char *const keys[TONE_COUNT] = {"tactics.tone.plain",   "tactics.tone.faint",
                                                 "tactics.tone.title",   "tactics.tone.good",
                                                 "tactics.tone.warning", "tactics.tone.bad"};
    wire_text row = {0};
    if (label_bytes > 0)
        row = toned(words, "tactics.tone.label", text, label_bytes);
    if (length > label_bytes)
        text_extend(&row, (wire_text[]){
                              toned(words, keys[voice], text + label_bytes, length - label_bytes)});
    return row;
}

wire_text prose_line(const messages *words, paragraph said)
{
    phrase whole = phrase_of("%s%s", said.label, said.text);
    return row_of(words, said.tone, whole.text, strlen(said.label), strlen(whole.text));
}

static void start_row(prose *to, bool is_indented)
{
    if (to->text.length == 0)
        return;
    text_style as_before = to->text.spans[to->text.span_count - 1].style;
    text_append(&to->text, as_before, "\n  ", is_indented ? 3 : 1);
}

void prose_add(prose *to, const wire_text *rows)
{
    if (rows->length == 0)
        return;
    start_row(to, false);
    text_extend(&to->text, rows);
}

/* A word that is longer than a row has one to itself. */
static size_t row_length(const char *text, size_t columns)
{
    size_t length = strcspn(text, " ");
    while (text[length]) {
        size_t longer = length + 1 + strcspn(text + length + 1, " ");
        if (longer > columns)
            break;
        length = longer;
    }
    return length;
}

static void write_paragraph(page *out, paragraph said)
{
    prose *self = (prose *)out;
    phrase whole = phrase_of("%s%s", said.label, said.text);
    size_t label_end = strlen(said.label);
    size_t at = 0;
    do {
        size_t length = row_length(whole.text + at, (size_t)self->columns);
        size_t label_bytes = label_end > at ? label_end - at : 0;
        start_row(self, at > 0 && said.indent > 0);
        text_extend(&self->text,
                    (wire_text[]){row_of(self->words, said.tone, whole.text + at,
                                         label_bytes < length ? label_bytes : length, length)});
        at += length + strspn(whole.text + at + length, " ");
    } while (whole.text[at]);
}

prose prose_of(const messages *words, int columns)
{
    return (prose){{write_paragraph}, words, .columns = columns};
}
