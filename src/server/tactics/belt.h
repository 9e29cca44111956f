/* Where the pack's items lie in the player's inventory. The rules number a pack's slots and know no
 * hotbar, so moving an item about changes nothing but this. What finds no place is in the pack
 * menu. */
#pragma once

#include "server/tactics/tabletop.h"

/* The pack's slot for what is selected on the hotbar, or NONE. */
int belt_selected_slot(const tabletop *t);

/* Forgets what has gone from the staged battle's pack, and finds a place for what is new. */
void belt_tidy(tabletop *t);

/* Selects a slot's item, after putting it on the hotbar if need be. NONE selects an empty place. */
void belt_take_up(tabletop *t, int slot);

/* Carries out a click on the inventory screen. Returns the slot that it asks to have put on, or for
 * one that is worn, taken off; or NONE. */
int belt_click(tabletop *t, client_click click);

/* Puts away what is on the pointer. */
void belt_close(tabletop *t);

/* Sends what the client lacks, unless a menu is open. */
void belt_send(tabletop *t);
