#include "server/practice/words.h"

#include <stdio.h>

#include "server/practice/outfit.h"

wire_text mode_title(const member *m, int mode)
{
    return message_name(m->client->words, "placeholders.mode", member_mode_name(m, mode));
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

wire_text arena_title(const member *m, const char *name)
{
    return message_name(m->client->words, "placeholders.arena", name);
}

wire_text chosen_arena_title(const member *m)
{
    const ground *where = grounds_choose(m->hall->options.grounds, &m->settings);
    return where ? arena_title(m, where->listing.name) : (wire_text){0};
}

wire_text slot_title(const member *m, int slot)
{
    if (slot >= CARRY_SLOTS)
        return message_name(m->client->words, "placeholders.slot", slot_word_of(slot).text);
    return message_text(m->client->words,
                        slot < HOTBAR_SLOTS ? "placeholders.slot.hotbar" : "placeholders.slot.pack",
                        BLANKS(blank_int("number", slot + 1)));
}

wire_text knob_value_text(const member *m, int which, double value)
{
    const messages *book = m->client->words;
    const char *const *choices = knob_choices(which);
    if (choices)
        return message_name(book, "placeholders.value", choices[(int)value]);
    const double hundredths = 100;
    bool is_share = knob_field(which)->max <= 1;
    double shown = is_share ? round(value * hundredths) : round(value * hundredths) / hundredths;
    return message_text(book, is_share ? "placeholders.value.share" : "placeholders.value.number",
                        BLANKS(blank_format("number", "%g", shown)));
}

wire_text summary_text(const member *m, const char *sort, const char *name)
{
    char key[2 * WORD_SIZE];
    snprintf(key, sizeof key, "placeholders.%s.%s-summary", sort, name);
    const messages *book = m->client->words;
    return message_exists(book, key) ? message_text(book, key, NULL) : (wire_text){0};
}

wire_text mode_summary(const member *m, int mode)
{
    return summary_text(m, "mode", member_mode_name(m, mode));
}

wire_text fight_text(const member *m, const char *key)
{
    wire_text mode = mode_title(m, m->settings.mode);
    wire_text level = level_title(m, m->settings.level);
    wire_text length = series_length_text(m, m->settings.first_to);
    wire_text where = chosen_arena_title(m);
    return message_text(m->client->words, key,
                        BLANKS(blank_styled("mode", &mode), blank_styled("difficulty", &level),
                               blank_styled("length", &length),
                               blank_int("count", m->settings.bots),
                               blank_styled("arena", &where)));
}

wire_text button_text(const member *m, const char *key, const char *line)
{
    wire_text text = message_text(m->client->words, key, NULL);
    text_make_clickable(&text, line);
    return text;
}
