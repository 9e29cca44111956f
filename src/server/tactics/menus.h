/* The chest menus: the camp with its prizes, points and trader, the pack, and the battle's options.
 */
#pragma once

#include "server/tactics/tabletop.h"

/* By menu_page, up to PAGE_SERVICE. */
extern const char *const menu_page_names[];

/* A page that has nothing on it gives way to the front one. */
void menus_open(tabletop *t, menu_page which);

/* The items that the service at `index` could go on. */
void menus_open_service(tabletop *t, int index);

/* Opens what is due next: a question about new gear, a prize, points to spend, or the front page.
 */
void menus_go_on(tabletop *t);

/* After a choice, whose gains were these. New gear goes straight on where nothing is worn. */
void menus_follow_choice(tabletop *t, prize gained);

/* Asks before running a command, to which a yes adds that word. */
void menus_ask(tabletop *t, const char *question, const menu_button *subject, const char *line);
void menus_ask_about(tabletop *t, camp_choice choice);
