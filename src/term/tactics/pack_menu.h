/* The whole pack, in the middle of a battle. */
#pragma once

#include "tactics/battle.h"
#include "term/tactics/widgets.h"

typedef struct pack_pick {
    int slot;      /* NONE if the player only looked */
    bool to_equip; /* even if it could be used */
} pack_pick;

pack_pick pack_menu_run(screen *s, const battle *b, phrase title);
