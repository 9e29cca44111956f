#include "campaign/tactics/words/phrase.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>

PRINTF_LIKE(2, 0) static void append(phrase *to, const char *format, va_list arguments)
{
    size_t length = strlen(to->text);
    size_t room = sizeof to->text - length;
    if ((size_t)vsnprintf(to->text + length, room, format, arguments) >= room)
        text_make_printable(to->text); /* the cut may have split a character */
}

#define APPEND_ARGUMENTS(to, format)                                                               \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        append(to, format, arguments);                                                             \
        va_end(arguments);                                                                         \
    } while (0)

phrase phrase_of(const char *format, ...)
{
    phrase made = {""};
    APPEND_ARGUMENTS(&made, format);
    return made;
}

void phrase_add(phrase *to, const char *format, ...)
{
    APPEND_ARGUMENTS(to, format);
}

void phrase_join(phrase *to, const char *separator, const char *format, ...)
{
    phrase entry = {""};
    APPEND_ARGUMENTS(&entry, format);
    if (*entry.text)
        phrase_add(to, "%s%s", *to->text ? separator : "", entry.text);
}

static void capitalise(char *word)
{
    if (*word >= 'a' && *word <= 'z')
        *word = (char)(*word - 'a' + 'A');
}

phrase phrase_spaced(const char *name)
{
    phrase spaced = phrase_of("%s", name);
    for (char *gap = spaced.text; (gap = strpbrk(gap, "_-"));)
        *gap = ' ';
    return spaced;
}

phrase phrase_titled(const char *name)
{
    static const char *const small_words[] = {"of", "and", "the", NULL};
    static const char *const initials[] = {"tnt", "ap", NULL};
    phrase spaced = phrase_spaced(name);
    phrase title = {""};
    char word[WORD_SIZE];
    for (const char *rest = spaced.text; text_next_word(&rest, word);) {
        if (!*title.text || name_index(word, small_words) < 0)
            capitalise(word);
        for (char *letter = word; *letter && name_index(word, initials) >= 0; letter++)
            capitalise(letter);
        phrase_join(&title, " ", "%s", word);
    }
    return title;
}

phrase phrase_levelled(const char *name, int level)
{
    static const char *const numerals[] = {"II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"};
    phrase title = phrase_titled(name);
    if (level > 10)
        phrase_add(&title, " %d", level);
    else if (level > 1)
        phrase_add(&title, " %s", numerals[level - 2]);
    return title;
}

phrase phrase_count(int count, const char *noun)
{
    return phrase_of("%d %s%s", count, noun, count == 1 ? "" : "s");
}

phrase phrase_flags(uint32_t flags, const char *const *names)
{
    phrase list = {""};
    for (int i = 0; names[i]; i++)
        if (flags >> i & 1)
            phrase_join(&list, ", ", "%s", names[i]);
    return list;
}

phrase phrase_sentence(const char *text)
{
    bool ended = !*text || strchr(".!?", text[strlen(text) - 1]);
    phrase sentence = phrase_of("%s%s", text, ended ? "" : ".");
    capitalise(sentence.text);
    return sentence;
}

void page_say(page *out, tone voice, const char *format, ...)
{
    phrase said = {""};
    APPEND_ARGUMENTS(&said, format);
    if (*said.text)
        out->write(out, (paragraph){voice, "", said.text, 0});
}

void page_gap(page *out)
{
    out->write(out, (paragraph){TONE_PLAIN, "", "", 0});
}

void page_entry(page *out, tone voice, const char *label, const char *text)
{
    if (*text)
        out->write(out, (paragraph){voice, phrase_of("%s: ", label).text, text, 2});
}

void page_change(page *out, const char *figure, int before, int after)
{
    if (before != after)
        page_say(out, after > before ? TONE_GOOD : TONE_WARN, "%s %d -> %d", figure, before, after);
}

void page_row(page *out, int columns, const char *label, const char *text)
{
    out->write(out,
               (paragraph){TONE_PLAIN, phrase_of("%-*s ", columns - 1, label).text, text, columns});
}
