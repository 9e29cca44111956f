/* Chest menus. A button runs a command, so all that a menu does can be typed too. Nothing can be
 * taken out of one: a click is never an item's move, and the whole window is sent after each. */
#pragma once

#include "server/session.h"
#include "wire/window_packets.h"

enum { MAX_BUTTON_COMMAND_BYTES = 96 };

typedef struct menu_button {
    wire_item item;       /* the widget sets its name and lore */
    wire_text words;      /* the first line, unless empty, is the name; the rest is the lore */
    const char *on_left;  /* commands without their slashes, parted by ';'; NULL for none */
    const char *on_right; /* NULL for the same */
} menu_button;

typedef struct menu_canvas menu_canvas;

/* Slots are numbered along the rows from 0. After the menu's own come the 27 of the backpack and
 * the hotbar's 9, which are empty unless they are given buttons. */
void menu_put(menu_canvas *canvas, int slot, const menu_button *button);

/* One item by its name, with only `words` in its tooltip. An unknown name gives a barrier. */
menu_button menu_button_of(const char *item, wire_text words, const char *on_left);

typedef struct menu {
    wire_text title;
    int rows;
    /* Called on opening, and again after each click and on menu_refresh. */
    void (*draw)(void *player, int page, menu_canvas *canvas);
    int page;
} menu;

/* Takes the place of any that is open. Clicks that were meant for that one do nothing, so open a
 * menu again when its buttons change places. */
void menu_open(session *client, const menu *shown);

/* Both do nothing if none is open. However a menu closes, short of the player leaving, the game
 * then receives a CLIENT_CLOSE_WINDOW, and must send the player's whole inventory again. While one
 * is open it should send no slots, and gets no clicks. */
void menu_refresh(session *client);
void menu_close(session *client);

static inline bool menu_is_open(const session *client)
{
    return client->menu != NULL;
}

/* For the server. Returns whether the packet was the menu's. */
bool menu_receive(session *client, const client_packet *packet);
void menu_forget(session *client);
