/* The markup of messages.yml, to styled text: {colour} tags, & codes and %blanks%. What fills a
 * blank is never read as markup. */
#pragma once

#include "content/node.h"
#include "wire/text.h"

/* What fills one %name%. */
typedef struct blank {
    const char *name;
    const char *words;
    const wire_text *styled; /* keeps its own colours */
    char formatted[64];      /* used if both of those are NULL */
} blank;

/* A list of them for one call: BLANKS(blank_words("player", name), blank_int("hits", 3)). */
#define BLANKS(...) ((const blank[]){__VA_ARGS__, {0}})

static inline blank blank_words(const char *name, const char *words)
{
    return (blank){.name = name, .words = words};
}

static inline blank blank_styled(const char *name, const wire_text *styled)
{
    return (blank){.name = name, .styled = styled};
}

blank blank_format(const char *name, const char *format, ...) PRINTF_LIKE(2, 3);

static inline blank blank_int(const char *name, long long number)
{
    return blank_format(name, "%lld", number);
}

/* What a template can draw on. */
typedef struct markup_scope {
    const node *palette; /* name to colour */
    const char *prefix;  /* markup, for %prefix% */
    const blank *blanks; /* may be NULL */
} markup_scope;

/* `source` is a scalar, or a list of them, which are lines. A tag or a blank that the scope lacks
 * is shown as it is written. */
void markup_render(wire_text *out, const node *source, markup_scope scope);

/* Whether every tag is known, and every blank is one that `model`, another template, has. */
bool markup_check(const node *source, const node *palette, const node *model, fray_error *error);

/* A colour's name, or #RRGGBB. */
bool markup_color(const char *written, text_color *color);
