/* The game's chest menus. They only show settings: each button runs one of the commands. */
#pragma once

#include "server/practice/outfit.h"

/* What /bot menu can open, NULL-terminated. The first is the main menu. */
extern const char *const menu_names[];

/* `page` counts from 0, and one past the last shows the last. */
void menus_open_named(member *m, int index, int page);

/* The groups in which the slot editor offers items. */
typedef enum item_shelf {
    SHELF_WEAPONS,
    SHELF_ARMOR,
    SHELF_SUPPLIES,
    SHELF_POTIONS,
    SHELF_SPLASH_POTIONS,
    SHELF_COUNT,
    SHELF_OF_SLOT = SHELF_COUNT, /* whichever suits what is in the slot */
} item_shelf;

extern const char *const item_shelf_names[];

enum { MOST_MENU_PAGES = 4096 };

void menus_open_outfit(member *m, wearer who);
void menus_open_slot(member *m, wearer who, int slot, item_shelf shelf, int page);

/* Asks where the player's item in that slot should go. */
void menus_open_move(member *m, int slot);
