/* The kits that an owner offers everyone: config.yml's `kits`. */
#pragma once

#include "realtime/kit.h"

enum { MAX_OWNER_KITS = 27, MAX_KIT_NAME_BYTES = 24 };

typedef struct owner_kit {
    const char *name;
    int icon; /* the game's id of an item; 0 to show the kit's hand */
    kit kit;
} owner_kit;

typedef LIST_OF(owner_kit) owner_kit_list;

/* `section` may be absent. The list lies in the reader's memory. */
bool owner_kits_read(reader *r, const realtime_content *content, const node *section,
                     owner_kit_list *out);

/* For an owner's kit and a player's alike: letters, digits, '_' and '-'. */
bool kit_name_is_sound(const char *name);
