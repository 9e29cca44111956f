/* The hero's attack with the weapon in hand. */
#pragma once

#include "tactics/unit.h"

typedef struct attack_plan {
    unit *target; /* NULL to cut down what grows on the tile */
    tile at;
    int ap;
    uint32_t circumstances;
} attack_plan;

/* Returns why the hero cannot attack that tile, or NULL with the plan filled in. Any tile of a
 * large unit stands for the one that can be reached. */
const char *attack_check(const battle *b, tile at, attack_plan *plan);

void attack_carry_out(battle *b, const attack_plan *plan);

/* The tiles that the weapon reaches, whoever is on them. */
tile_set attack_range(const battle *b);

/* The weapon's damage with every flat bonus of the hero's, before anything about the target. */
int attack_power(const battle *b, uint32_t circumstances);

/* What an attack costs, after bonuses, with a weapon whose own cost is `base`. */
int attack_ap(const battle *b, int base);
