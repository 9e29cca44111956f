/* What the commands that change a player's settings have in common. */
#pragma once

#include "server/practice/preferences.h"

/* Stores a setting that has just been changed, and lets it take effect. */
void choice_made(member *m, preference which);

/* Likewise, for a change to a kit or a layout, which has been stored already. */
void choice_of_gear_made(member *m);

/* To the caller's chat, unless they have a menu open, which shows the same. */
void choice_confirm(const command_call *call, const char *key, const blank *blanks);
void choice_confirm_text(const command_call *call, const wire_text *text);

/* An optional argument that is a page's number, from 1. `page` counts from 0. */
bool choice_of_page(const command_call *call, int argument, int *page);

/* Offers each whole number of a range. */
void offer_numbers(offers *out, int least, int most);
