/* What the pages are built from. */
#pragma once

#include "server/menu.h"
#include "server/practice/menus/menus.h"

typedef struct button_line {
    char text[MAX_BUTTON_COMMAND_BYTES];
} button_line;

button_line button_line_of(const char *format, ...) PRINTF_LIKE(1, 2);

static inline int slot_at(int row, int across)
{
    return row * CHEST_COLUMNS + across;
}

/* The message at `menu.` and the key. */
wire_text menu_words(const member *m, const char *key, const blank *blanks);

/* `words`, and under them the message. */
wire_text words_then(const member *m, wire_text words, const char *key, const blank *blanks);

/* Either command may be NULL. With no second, a right click does as a left one. */
void put_button(menu_canvas *canvas, int slot, const char *icon, wire_text words,
                const char *on_left, const char *on_right);

/* A button that looks like the stack, under the client's own name for it. */
menu_button stack_button(const member *m, const item_stack *stack, const wire_text *lore);

/* Plain panes, for buttons to be laid over. */
void put_backdrop(menu_canvas *canvas, int first_row, int rows);

/* Stands under the choice that is in force. */
void put_marker(const member *m, menu_canvas *canvas, int slot);

/* At the left of the row. */
void put_back(const member *m, menu_canvas *canvas, int row, const char *line);

/* The part of a list that one page shows. */
typedef struct list_page {
    int page, pages;
    int first, count;
} list_page;

list_page list_page_of(int page, int total, int room);

/* At the right of the row, if there are other pages. Each runs `line` and a page's number. */
void put_page_turners(const member *m, menu_canvas *canvas, int row, list_page shown,
                      const char *line);

/* One button for a knob that has choices, which takes the next, or else for one that steps. */
void put_knob(const member *m, menu_canvas *canvas, int slot, int which);

/* The command that moves a knob by so many steps. */
button_line knob_step_line(const member *m, int which, int steps);

/* The button that gives both sides the mode's own kit. */
void put_mode_kit(const member *m, menu_canvas *canvas, int slot);

/* The 36 carried slots, laid over the player's own inventory under a chest of so many rows. */
int carried_slot_at(int rows, int slot);

/* One slot of an outfit, with the message as its lore. */
menu_button slot_button(const member *m, const outfit *o, int slot, const char *key);

/* Each page's menu.draw. */
void draw_main_page(void *player, int page, menu_canvas *canvas);
void draw_tuning_page(void *player, int page, menu_canvas *canvas);
void draw_arenas_page(void *player, int page, menu_canvas *canvas);
void draw_duel_page(void *player, int page, menu_canvas *canvas);
void draw_kits_page(void *player, int page, menu_canvas *canvas);
void draw_bot_kits_page(void *player, int page, menu_canvas *canvas);
void draw_delete_kits_page(void *player, int page, menu_canvas *canvas);
