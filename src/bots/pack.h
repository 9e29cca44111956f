/* What a bot carries, by what each thing is for. It is read from the items' properties and not
 * from their names, so it works for any kit. */
#pragma once

#include "realtime/world.h"

typedef enum role {
    ROLE_NONE,
    ROLE_MACE, /* the weapons, best first */
    ROLE_AXE,
    ROLE_SWORD,
    ROLE_OTHER_WEAPON,
    ROLE_SHIELD,
    ROLE_TOTEM,
    ROLE_POT, /* a splash potion that heals at once */
    ROLE_APPLE,
    ROLE_FOOD,
    ROLE_BUFF, /* a potion whose effect is missing, or about to end */
    ROLE_WEB,
    ROLE_LAVA,
    ROLE_WATER,
    ROLE_BUCKET,
    ROLE_OBSIDIAN,
    ROLE_CRYSTAL,
    ROLE_ANCHOR,
    ROLE_GLOWSTONE,
    ROLE_BLOCK, /* any other */
    ROLE_PEARL,
    ROLE_WIND_CHARGE,
    ROLE_COUNT,
} role;

enum { NO_SLOT = -1 };

/* The off hand is left out: only a shield or a totem is of use there, and neither has to be found.
 */
typedef struct pack {
    int slots[ROLE_COUNT]; /* the best weapon of each sort; of anything else, the first */
    int weapon_slot;       /* NO_SLOT for one who punches */
    int pots_on_hotbar;
    int packed_pot_slot; /* the first that is not on the hotbar */
    int spare_slot;      /* where on the hotbar to put something that is fetched */
    bool has_free_slot;  /* that slot is empty */
} pack;

role role_of(const world *w, const fighter *f, const item_stack *stack);

/* Unless it `picks_weapon`, a bot keeps to the first weapon that it carries: its owner's choice. */
void survey_pack(pack *p, const world *w, const fighter *f, bool picks_weapon);

static inline bool is_weapon(const item_type *type)
{
    return type->kind == ITEM_SWORD || type->kind == ITEM_WEAPON || type->kind == ITEM_MACE;
}
