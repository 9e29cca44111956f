/* The named kits that a player can choose from: the owner's, and then those that they have saved.
 */
#pragma once

#include "server/practice/member.h"

enum { MAX_SAVED_KITS = 18 };

typedef struct wardrobe {
    const char *names[MAX_OWNER_KITS + MAX_SAVED_KITS + 1]; /* NULL-terminated */
    int owner_count, count;
} wardrobe;

/* The names last until the player's document next changes. */
wardrobe wardrobe_of(const member *m);

/* The place of a name, or -1. A player's own comes before one that the owner has added since. */
int wardrobe_find(const wardrobe *w, const char *name);

/* False if it was saved with an item that the server no longer has. */
bool wardrobe_take(const member *m, const wardrobe *w, int index, kit *out);

void wardrobe_save(member *m, const char *name, const kit *whole);
void wardrobe_delete(member *m, const char *name);
