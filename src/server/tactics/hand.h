/* What a click would do, given the item that is selected and the tile that is looked at. */
#pragma once

#include "server/tactics/tabletop.h"

/* The slot of the selected item, if it is one that is used; or NONE. */
int hand_aimed_slot(const tabletop *t);

/* The free action by which `b` would have the selected weapon in hand, or the fist for an empty
 * place. False if none is needed. The rules hear of it only with the next real action, so that
 * scrolling along the hotbar is no part of the battle. */
bool hand_change(const tabletop *t, const battle *b, action *change);

/* Works out `pointed`, `meant` and `guide` for a look from there. */
void hand_point(tabletop *t, wire_place from);

/* Whether the tile that is looked at is one to cut down, which a right click does. */
bool hand_could_cut(const tabletop *t);
