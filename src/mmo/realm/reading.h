/* Kinds of value that several of the realm's files have. */
#pragma once

#include "content/schema.h"
#include "core/random.h"

typedef struct map_point {
    int x, z;
} map_point;

typedef LIST_OF(map_point) map_points;

typedef struct level_range {
    int min, max;
} level_range;

/* An entity type or a biome. */
typedef struct game_name {
    int number;       /* among the field's .names */
    const char *text; /* in lower case, as a client has it */
} game_name;

typedef struct odd {
    int what;
    double weight;
} odd;

typedef LIST_OF(odd) odds;

read_function read_game_name;
read_function read_map_point;   /* [x, z], each from .min to .max */
read_function read_level_range; /* N or [least, most] */

/* `name: weight` pairs, with weights up to .max. The field's .element reads a name into an int. */
read_function read_odds;

double odds_total(odds table);

/* The entry on which `roll` falls when the weights are laid end to end, or -1 past them all. */
int odds_pick(odds table, double roll);
