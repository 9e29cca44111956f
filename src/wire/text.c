#include "wire/text.h"

#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "nbt/writer.h"

const named_color text_named_colors[NAMED_COLORS] = {
    {"black", 0x000000},     {"dark_blue", 0x0000AA},    {"dark_green", 0x00AA00},
    {"dark_aqua", 0x00AAAA}, {"dark_red", 0xAA0000},     {"dark_purple", 0xAA00AA},
    {"gold", TEXT_GOLD},     {"gray", TEXT_GRAY},        {"dark_gray", 0x555555},
    {"blue", 0x5555FF},      {"green", TEXT_GREEN},      {"aqua", 0x55FFFF},
    {"red", TEXT_RED},       {"light_purple", 0xFF55FF}, {"yellow", 0xFFFF55},
    {"white", TEXT_WHITE},
};

const char *const text_decoration_names[TEXT_DECORATIONS + 1] = {
    "obfuscated", "bold", "strikethrough", "underlined", "italic", NULL,
};

enum { ITALIC = 1 << 4 };

static size_t span_end(const wire_text *text, int index)
{
    return index + 1 < text->span_count ? text->spans[index + 1].start : text->length;
}

static void open_span(wire_text *text, text_style style, uint8_t on_click)
{
    if (text->span_count > 0) {
        const text_span *last = &text->spans[text->span_count - 1];
        bool alike = last->style.color == style.color &&
                     last->style.decorations == style.decorations && last->on_click == on_click;
        if (alike || text->span_count == TEXT_MAX_SPANS)
            return;
    }
    text->spans[text->span_count++] = (text_span){style, text->length, on_click};
}

static void add_words(wire_text *text, text_style style, uint8_t on_click, const char *words,
                      size_t length)
{
    size_t room = TEXT_MAX_BYTES - text->length;
    if (length > room) {
        length = room;
        while (length > 0 && (words[length] & 0xC0) == 0x80)
            length--;
    }
    if (length == 0)
        return;
    open_span(text, style, on_click);
    memcpy(text->words + text->length, words, length);
    text->length += (uint16_t)length;
    text->words[text->length] = '\0';
}

static void add_plain_line(wire_text *text, text_style style, char *line)
{
    static const char section_sign[] = "\u00a7";
    text_make_printable(line);
    for (char *sign; (sign = strstr(line, section_sign)); line = sign + sizeof section_sign - 1)
        add_words(text, style, 0, line, sign - line);
    add_words(text, style, 0, line, strlen(line));
}

void text_append(wire_text *text, text_style style, const char *words, size_t length)
{
    /* A character cut short here lies beyond the text's room. */
    char copy[TEXT_MAX_BYTES + 8];
    snprintf(copy, sizeof copy, "%.*s", (int)length, words);
    char *line = copy;
    for (char *feed; (feed = strchr(line, '\n')); line = feed + 1) {
        *feed = '\0';
        add_plain_line(text, style, line);
        add_words(text, style, 0, "\n", 1);
    }
    add_plain_line(text, style, line);
}

/* Returns a span's `on_click`, which is 0 if there is no room for the command. */
static uint8_t keep_command(wire_text *text, const char *command)
{
    size_t at = 0;
    while (at < text->commands_length && strcmp(text->commands + at, command) != 0)
        at += strlen(text->commands + at) + 1;
    if (at == text->commands_length) {
        size_t size = strlen(command) + 1;
        if (at + size > TEXT_MAX_COMMAND_BYTES)
            return 0;
        memcpy(text->commands + at, command, size);
        text->commands_length += (uint8_t)size;
    }
    return (uint8_t)(at + 1);
}

static void copy_range(wire_text *to, const wire_text *from, size_t start, size_t end)
{
    for (int i = 0; i < from->span_count; i++) {
        const text_span *span = &from->spans[i];
        size_t first = span->start > start ? span->start : start;
        size_t last = span_end(from, i) < end ? span_end(from, i) : end;
        if (first >= last)
            continue;
        uint8_t on_click =
            span->on_click ? keep_command(to, from->commands + span->on_click - 1) : 0;
        add_words(to, span->style, on_click, from->words + first, last - first);
    }
}

void text_extend(wire_text *text, const wire_text *more)
{
    copy_range(text, more, 0, more->length);
}

void text_make_clickable(wire_text *text, const char *command)
{
    uint8_t on_click = keep_command(text, command);
    for (int i = 0; i < text->span_count; i++)
        text->spans[i].on_click = on_click;
}

wire_text text_of(text_color color, const char *words)
{
    wire_text text = {0};
    text_append(&text, (text_style){.color = color}, words, strlen(words));
    return text;
}

bool text_next_line(const wire_text *text, size_t *at, wire_text *line)
{
    if (*at >= text->length)
        return false;
    size_t end = *at + strcspn(text->words + *at, "\n");
    *line = (wire_text){0};
    copy_range(line, text, *at, end);
    *at = end + 1;
    return true;
}

wire_text text_from(const wire_text *text, size_t start)
{
    wire_text rest = {0};
    copy_range(&rest, text, start, text->length);
    return rest;
}

static void put_color(byte_buffer *out, text_color color)
{
    char digits[sizeof "#RRGGBB"];
    snprintf(digits, sizeof digits, "#%06X", color & TEXT_WHITE);
    const char *name = digits;
    for (int i = 0; i < NAMED_COLORS; i++)
        if (text_named_colors[i].color == color)
            name = text_named_colors[i].name;
    nbt_put_string(out, "color", name);
}

static void put_span(byte_buffer *out, const wire_text *text, int index, bool upright)
{
    const text_span *span = &text->spans[index];
    char words[TEXT_MAX_BYTES + 1];
    size_t length = span_end(text, index) - span->start;
    memcpy(words, text->words + span->start, length);
    words[length] = '\0';
    nbt_put_string(out, "text", words);
    put_color(out, span->style.color);
    for (int i = 0; i < TEXT_DECORATIONS; i++) {
        bool decorated = span->style.decorations >> i & 1;
        if (decorated || (upright && 1 << i == ITALIC))
            nbt_put_bool(out, text_decoration_names[i], decorated);
    }
    if (span->on_click) {
        nbt_begin_compound(out, "click_event");
        nbt_put_string(out, "action", "run_command");
        nbt_put_string(out, "command", text->commands + span->on_click - 1);
        nbt_end_compound(out);
    }
}

/* Several spans are siblings under an empty parent, so that none inherits another's style. */
static void put_component(byte_buffer *out, const wire_text *text, bool upright)
{
    nbt_begin_root(out);
    if (text->span_count == 1)
        put_span(out, text, 0, upright);
    else
        nbt_put_string(out, "text", "");
    if (text->span_count > 1) {
        nbt_begin_compounds(out, "extra", text->span_count);
        for (int i = 0; i < text->span_count; i++) {
            put_span(out, text, i, upright);
            nbt_end_compound(out);
        }
    }
    nbt_end_compound(out);
}

void put_text(byte_buffer *out, const wire_text *text)
{
    put_component(out, text, false);
}

void put_upright_text(byte_buffer *out, const wire_text *text)
{
    put_component(out, text, true);
}
