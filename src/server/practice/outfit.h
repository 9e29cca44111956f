/* All that a player or their bots would start a round with, as it is shown and edited: their own
 * kit where it lists something, the mode's where it does not, and all in the player's layout. */
#pragma once

#include "server/practice/layout.h"

typedef enum wearer { WEARER_PLAYER, WEARER_BOT } wearer;

typedef struct outfit {
    item_stack slots[SLOT_COUNT];
    kit_layout order;
} outfit;

/* `settings` may be another player's. */
outfit outfit_under(const member *m, const round_settings *settings, wearer who);

static inline outfit outfit_of(const member *m, wearer who)
{
    return outfit_under(m, &m->settings, who);
}

/* Where the weapon that counts as gear lies. */
int outfit_hand(const outfit *o);

/* With gear and supplies listed: in the order that they are shown, or in the kit's own. */
kit outfit_as_shown(const outfit *o);
kit outfit_as_listed(const outfit *o);

/* Between two carried slots this changes the layout, and leaves the kit as it is. */
void outfit_swap(outfit *o, int a, int b);

/* Makes an edited outfit the player's setting. Supplies that were not touched go on following the
 * mode. */
void outfit_keep(member *m, wearer who, const outfit *edited);

/* Makes a kit the player's setting. Gear that it does not list is the mode's, from now on. */
void outfit_adopt(member *m, wearer who, const kit *given);

/* The words by which commands name slots: head, chest, legs, feet, offhand, and from 1 to 36. */
typedef struct slot_word {
    char text[16];
} slot_word;

slot_word slot_word_of(int slot);

/* "kit" or "bot": the first word of the commands that edit this outfit. */
const char *wearer_word(wearer who);
