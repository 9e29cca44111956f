#include "server/practice/menus/menus.h"

#include <assert.h>

#include "server/practice/menus/parts.h"

const char *const menu_names[] = {"main", "tuning",   "arenas",      "duel",
                                  "kits", "bot-kits", "delete-kits", NULL};

static const struct named_page {
    int rows;
    void (*draw)(void *player, int page, menu_canvas *canvas);
} pages[] = {
    {6, draw_main_page}, {6, draw_tuning_page},   {6, draw_arenas_page},      {6, draw_duel_page},
    {6, draw_kits_page}, {6, draw_bot_kits_page}, {3, draw_delete_kits_page},
};

static_assert(sizeof menu_names / sizeof *menu_names == sizeof pages / sizeof *pages + 1,
              "a page for each name");

void menus_open_named(member *m, int index, int page)
{
    wire_text title = menu_words(m, button_line_of("title.%s", menu_names[index]).text, NULL);
    menu_open(m->client, &(menu){title, pages[index].rows, pages[index].draw, page});
}
