/* The campaign's pages of English as Minecraft text, in the colours that messages.yml gives each
 * tone. */
#pragma once

#include "campaign/tactics/words/phrase.h"
#include "server/messages.h"

enum { TOOLTIP_COLUMNS = 42, CHAT_COLUMNS = 400 };

typedef struct prose {
    page page; /* to be written on */
    const messages *words;
    int columns;
    wire_text text; /* rows parted by line feeds */
} prose;

/* Paragraphs are broken into rows of at most `columns`. */
prose prose_of(const messages *words, int columns);

/* Adds one or more rows as they are, unless the text is empty. */
void prose_add(prose *to, const wire_text *rows);

/* One paragraph, unbroken. */
wire_text prose_line(const messages *words, paragraph said);
