/* One entry of a scenario's `fighters`, as it is written. */
#pragma once

#include "content/scenario.h"
#include "tactics/battle.h"

/* In place of a tile's x, for a fighter that is not placed. */
enum { UNPLACED = -BOARD_SIDE };

typedef struct combatant {
    fighter_head head;
    int kind; /* NONE for the hero */
    tile at;
    int health, max_health; /* 0 if not given */
    const node *stats, *effects;
    const node *hand, *offhand, *armor, *inventory, *affinity;
} combatant;

extern const field combatant_element;

/* Its kind, stats and effects, with nothing derived. */
bool combatant_read_unit(reader *r, const combatant *written, unit *out);

/* The hero's gear, pack and affinities. */
bool combatant_read_belongings(reader *r, const combatant *written, hero_state *out);
