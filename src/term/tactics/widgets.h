/* The parts that every screen is made of. */
#pragma once

#include "campaign/tactics/words/phrase.h"
#include "term/tactics/screen.h"

ink ink_of(tone voice);

/* A page in a part of the screen. Rows that do not fit are counted, and not drawn. */
typedef struct pane {
    page page;
    screen *s;
    rect area;
    int rows; /* written so far; start it below 0 to scroll */
} pane;

pane pane_on(screen *s, rect area, int scrolled_rows);

/* Something that can write itself out, as often as it is asked to. */
typedef struct writing {
    void (*write)(page *out, const void *context);
    const void *context;
} writing;

int writing_rows(writing text, int columns);

void draw_title_bar(screen *s, const char *left, const char *right);

/* A line across the area's first row, with a caption that may be empty. */
void draw_rule(screen *s, rect area, const char *caption);

/* A list of them ends at one with no name. */
typedef struct key_label {
    int key;
    const char *name, *does;
} key_label;

/* Along the bottom row. Each can be clicked. */
void draw_keys(screen *s, const key_label *keys);

/* A box over the view, which scrolls if it must. */
void popup_read(screen *s, view behind, const char *title, writing text, bool from_end);

/* Enter means yes only where that can do no harm. */
bool popup_ask(screen *s, view behind, const char *title, writing question, bool harmless);

writing writing_of_text(const char *text);

/* ---- A list, beside a page about the row that is selected ---- */

enum { MAX_MENU_ROWS = 64 };

typedef struct menu_row {
    char name[96], note[24];
    tone tone;
    char key; /* that picks it at once, or 0 */
} menu_row;

typedef struct menu {
    phrase title, standing, caption;
    phrase route;                           /* under the title */
    void (*decorate)(screen *s, rect room); /* the space under the list; may be NULL */
    phrase message;                         /* about the latest choice; a key clears it */
    tone message_tone;
    const key_label *keys;
    void (*describe)(page *out, const void *context, int row);
    const void *context;

    int count, selected;
    int top, scrolled; /* of the list, and of the page */
    menu_row rows[MAX_MENU_ROWS];
} menu;

menu_row *menu_add(menu *m, const char *name, const char *note, tone voice);
view menu_view(menu *m);

/* Returns the first key that is not for getting about. */
int menu_run(screen *s, menu *m);
