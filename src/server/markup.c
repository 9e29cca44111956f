#include "server/markup.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

typedef enum token_kind { TOKEN_WORDS, TOKEN_TAG, TOKEN_BLANK } token_kind;

typedef struct token {
    token_kind kind;
    const char *written;
    size_t length;
    char name[WORD_SIZE];
} token;

blank blank_format(const char *name, const char *format, ...)
{
    blank made = {.name = name};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.formatted, sizeof made.formatted, format, arguments);
    va_end(arguments);
    return made;
}

static const char *tag_of_code(char code)
{
    static const char color_codes[] = "0123456789abcdef";
    if (code >= 'k' && code < 'k' + TEXT_DECORATIONS)
        return text_decoration_names[code - 'k'];
    const char *found = code ? strchr(color_codes, code) : NULL;
    if (found)
        return text_named_colors[found - color_codes].name;
    return code == 'r' ? "reset" : NULL;
}

/* Takes a name from between two marks, where the opening one is at the token's start. */
static bool take_name(token *t, const char *letters, char closing)
{
    size_t length = strspn(t->written + 1, letters);
    if (length == 0 || length >= sizeof t->name || t->written[length + 1] != closing)
        return false;
    memcpy(t->name, t->written + 1, length);
    t->name[length] = '\0';
    t->length = length + 2;
    return true;
}

static bool next_token(const char **cursor, token *t)
{
    const char *at = *cursor;
    if (*at == '\0')
        return false;
    t->kind = TOKEN_TAG;
    t->written = at;
    size_t escape = 0;
    if (*at == '&' && tag_of_code(at[1])) {
        snprintf(t->name, sizeof t->name, "%s", tag_of_code(at[1]));
        t->length = 2;
    } else if (*at == '%' && take_name(t, NAME_LETTERS, '%')) {
        t->kind = TOKEN_BLANK;
    } else if (*at != '{' || !take_name(t, NAME_LETTERS "#", '}')) {
        t->kind = TOKEN_WORDS;
        escape = (*at == '{' || *at == '&') && at[1] == *at;
        t->length = escape ? 1 : 1 + strcspn(at + 1, "{%&");
    }
    *cursor += t->length + escape;
    return true;
}

bool markup_color(const char *written, text_color *color)
{
    enum { DIGITS = 6 };
    for (int i = 0; i < NAMED_COLORS; i++) {
        if (names_match(written, text_named_colors[i].name)) {
            *color = text_named_colors[i].color;
            return true;
        }
    }
    if (written[0] != '#' || strspn(written + 1, "0123456789abcdefABCDEF") != DIGITS ||
        written[DIGITS + 1])
        return false;
    *color = (text_color)strtoul(written + 1, NULL, 16);
    return true;
}

/* As in the game, a colour ends any decoration. */
static bool apply_tag(const char *name, const node *palette, text_style *style)
{
    int decoration = name_index(name, text_decoration_names);
    if (decoration >= 0) {
        style->decorations |= (uint8_t)(1 << decoration);
        return true;
    }
    const node *entry = node_get(palette, name);
    text_color color = TEXT_WHITE;
    if (!markup_color(entry ? entry->text : name, &color) && !names_match(name, "reset"))
        return false;
    *style = (text_style){.color = color};
    return true;
}

static bool fill_blank(wire_text *out, text_style style, const char *name, const blank *blanks)
{
    while (blanks && blanks->name && !names_match(blanks->name, name))
        blanks++;
    if (!blanks || !blanks->name)
        return false;
    const char *words = blanks->words ? blanks->words : blanks->formatted;
    if (blanks->styled)
        text_extend(out, blanks->styled);
    else
        text_append(out, style, words, strlen(words));
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): the prefix has no prefix
static void render_line(wire_text *out, const char *line, markup_scope scope)
{
    text_style style = {.color = TEXT_WHITE};
    for (token t; next_token(&line, &t);) {
        if (t.kind == TOKEN_TAG && apply_tag(t.name, scope.palette, &style))
            continue;
        if (t.kind == TOKEN_BLANK && scope.prefix && names_match(t.name, "prefix"))
            render_line(out, scope.prefix, (markup_scope){.palette = scope.palette});
        else if (t.kind != TOKEN_BLANK || !fill_blank(out, style, t.name, scope.blanks))
            text_append(out, style, t.written, t.length);
    }
}

void markup_render(wire_text *out, const node *source, markup_scope scope)
{
    for (size_t i = 0; i < node_item_count(source); i++) {
        if (i > 0)
            text_append(out, (text_style){.color = TEXT_WHITE}, "\n", 1);
        const node *line = node_item(source, i);
        render_line(out, line->kind == NODE_SCALAR ? line->text : "", scope);
    }
}

static bool check_tag(const token *tag, const node *palette, place at, fray_error *error)
{
    if (apply_tag(tag->name, palette, &(text_style){0}))
        return true;
    name_hint hint = name_hint_for(tag->name);
    for (size_t i = 0; i < palette->count; i++)
        name_hint_offer(&hint, palette->keys[i]->text);
    for (int i = 0; i < NAMED_COLORS; i++)
        name_hint_offer(&hint, text_named_colors[i].name);
    name_hint_offer_all(&hint, text_decoration_names);
    return error_at(error, at, "unknown colour {%s}%s", tag->name, name_hint_text(&hint));
}

static bool check_blank(const token *used, const node *model, place at, fray_error *error)
{
    enum { MOST_BLANKS = 24 };
    token known[MOST_BLANKS + 1] = {{.name = "prefix"}};
    const char *names[MOST_BLANKS + 1] = {known[0].name};
    int count = 1;
    for (size_t i = 0; model && i < node_item_count(model); i++) {
        const char *line = node_item(model, i)->text;
        while (count < MOST_BLANKS && next_token(&line, &known[count])) {
            if (known[count].kind == TOKEN_BLANK && name_index(known[count].name, names) < 0) {
                names[count] = known[count].name;
                count++;
            }
        }
    }
    if (name_index(used->name, names) >= 0)
        return true;
    name_hint hint = name_hint_for(used->name);
    name_hint_offer_all(&hint, names);
    return error_at(error, at, "this message has no %%%s%%%s", used->name, name_hint_text(&hint));
}

bool markup_check(const node *source, const node *palette, const node *model, fray_error *error)
{
    for (size_t i = 0; i < node_item_count(source); i++) {
        const node *line = node_item(source, i);
        if (line->kind == NODE_MAP || line->kind == NODE_LIST)
            return error_at(error, line->at,
                            "expected a line of text; one that starts with { needs quotes");
        const char *cursor = line->text;
        if (strlen(cursor) > TEXT_MAX_BYTES)
            return error_at(error, line->at, "a line may be at most %d bytes", TEXT_MAX_BYTES);
        for (token t; next_token(&cursor, &t);) {
            if (t.kind == TOKEN_TAG && !check_tag(&t, palette, line->at, error))
                return false;
            if (t.kind == TOKEN_BLANK && !check_blank(&t, model, line->at, error))
                return false;
        }
    }
    return true;
}
