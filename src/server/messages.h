/* messages.yml: every word that players read. The defaults are the files of defaults/messages/, and
 * a key is a path with dots, such as "bot.mode-changed". */
#pragma once

#include "nbt/bytes.h"
#include "server/markup.h"

typedef struct messages {
    region memory;
    const node *tree;
} messages;

/* The defaults as one file, which a first start writes. */
void messages_write_defaults(byte_buffer *out);

/* Lays the file, unless `path` is NULL, over the defaults. A failure leaves `book` as it was, and a
 * success frees what it held. Zero it to start. */
bool messages_load(messages *book, const char *path, fray_error *error);
void messages_free(messages *book);
bool messages_check_file(const char *path, fray_error *error);

bool message_exists(const messages *book, const char *key);

/* The key must exist. `blanks` may be NULL. */
wire_text message_text(const messages *book, const char *key, const blank *blanks);

/* The message at `section`.`name`, or the name itself where there is none: for things that content
 * can add, such as modes and mobs. */
wire_text message_name(const messages *book, const char *section, const char *name);

/* Markup from another file, with this one's palette and prefix. The check allows the blanks of the
 * message at `like`. */
wire_text message_render(const messages *book, const node *source, const blank *blanks);
bool message_check(const messages *book, const node *source, const char *like, fray_error *error);
