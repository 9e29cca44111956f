#include "server/practice/words.h"

#include <stdio.h>

static const char *mode_name(const member *m, int mode)
{
    return member_content(m)->bots.modes.items[mode].name;
}

wire_text mode_title(const member *m, int mode)
{
    return message_name(m->client->words, "placeholders.mode", mode_name(m, mode));
}

wire_text level_title(const member *m, int level)
{
    return message_name(m->client->words, "placeholders.difficulty", level_names[level]);
}

wire_text series_length_text(const member *m, int first_to)
{
    return message_text(m->client->words, first_to > 0 ? "series.first-to" : "series.endless",
                        BLANKS(blank_int("rounds", first_to)));
}

wire_text mode_summary(const member *m, int mode)
{
    char key[2 * WORD_SIZE];
    snprintf(key, sizeof key, "placeholders.mode.%s-summary", mode_name(m, mode));
    const messages *book = m->client->words;
    return message_exists(book, key) ? message_text(book, key, NULL) : (wire_text){0};
}

wire_text button_text(const member *m, const char *key, const char *line)
{
    wire_text text = message_text(m->client->words, key, NULL);
    text_make_clickable(&text, line);
    return text;
}
