/* Text as a player sees it: runs of words, each in one style. Nothing in the words is markup. */
#pragma once

#include "nbt/bytes.h"

/* 0xRRGGBB. These are some of the game's own sixteen. */
typedef uint32_t text_color;
enum {
    TEXT_WHITE = 0xFFFFFF,
    TEXT_GRAY = 0xAAAAAA,
    TEXT_GOLD = 0xFFAA00,
    TEXT_GREEN = 0x55FF55,
    TEXT_RED = 0xFF5555,
};

typedef struct named_color {
    const char *name;
    text_color color;
} named_color;

/* In the order of the game's codes, 0 to f. */
enum { NAMED_COLORS = 16 };
extern const named_color text_named_colors[NAMED_COLORS];

/* "obfuscated", "bold", "strikethrough", "underlined" and "italic", which are codes k to o. */
enum { TEXT_DECORATIONS = 5 };
extern const char *const text_decoration_names[TEXT_DECORATIONS + 1];

typedef struct text_style {
    text_color color;
    uint8_t decorations; /* a bit for each of text_decoration_names */
} text_style;

enum { TEXT_MAX_BYTES = 1536, TEXT_MAX_SPANS = 64, TEXT_MAX_COMMAND_BYTES = 128 };

typedef struct text_span {
    text_style style;
    uint16_t start;   /* in `words` */
    uint8_t on_click; /* 0, or one more than where its command starts in `commands` */
} text_span;

/* A value, with no pointers. Zero it to start. Words past its room are cut, at a whole character,
 * and spans past its room take the style of the last. */
typedef struct wire_text {
    uint16_t length;
    uint8_t span_count;
    uint8_t commands_length;
    text_span spans[TEXT_MAX_SPANS];
    char words[TEXT_MAX_BYTES + 1]; /* of all spans, end to end, and terminated */
    char commands[TEXT_MAX_COMMAND_BYTES];
} wire_text;

/* `words` may be a player's own: control characters and broken UTF-8 become '?', and section
 * signs, which the client would read as codes, are dropped. A line feed is kept. */
void text_append(wire_text *text, text_style style, const char *words, size_t length);

/* Adds all of `more`, with its styles and clicks. */
void text_extend(wire_text *text, const wire_text *more);

/* Makes a click on any of the text run `command`, which starts with its slash. */
void text_make_clickable(wire_text *text, const char *command);

wire_text text_of(text_color color, const char *words);

/* A pointer to such a text, which lasts to the end of the block. */
#define TEXT_OF(color, words) ((const wire_text[]){text_of(color, words)})

/* The line of `text` that starts at byte `*at`, which moves on. False when none is left. */
bool text_next_line(const wire_text *text, size_t *at, wire_text *line);

/* All of `text` from a byte on. */
wire_text text_from(const wire_text *text, size_t start);

/* A text component. */
void put_text(byte_buffer *out, const wire_text *text);

/* For an item's name and lore, which the client slants unless it is told not to. */
void put_upright_text(byte_buffer *out, const wire_text *text);
