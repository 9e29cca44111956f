/* tactics.yml: which of Minecraft's blocks, mobs, items, sounds and particles stand for the things
 * of the tactics content. Whatever it does not mention takes the look of something like it. */
#pragma once

#include "realtime/blocks.h"
#include "tactics/campaign_content.h"

enum { GROUND_DEPTH = 4 };

typedef LIST_OF(block_state) block_list;

typedef struct tile_look {
    const char *name;
    block_list ground; /* from the top down, in place of the floor and its soil */
    block_list above;  /* one of these stands on it */
    double stand;      /* how far above the floor someone on it is */
    bool flies;        /* it is thrown there from the latest blow */
} tile_look;

typedef LIST_OF(tile_look) tile_looks;

typedef enum plate_kind {
    PLATE_REACHABLE,
    PLATE_AIMED, /* the range of an item */
    PLATE_TARGET,
    PLATE_AFFECTED,
    PLATE_MARKED,
    PLATE_IN_RANGE, /* of the weapon */
    PLATE_TRAIL,
    PLATE_CURSOR,
    PLATE_REFUSED, /* the cursor, where a click would do nothing */
    PLATE_FUSE,
    PLATE_KINDS,
} plate_kind;

/* A tree, a pillar or the like. */
typedef struct landmark {
    block_state trunk, crown;
    int height, spread;
    int count;
} landmark;

typedef struct biome_look {
    const char *name;
    int sky, time;
    block_list floor; /* laid in turn along the diagonals */
    block_list rim, land, plants;
    block_state soil, rock, pool;
    int hills, plant_percent;
    LIST_OF(landmark) landmarks;
    tile_looks tiles;
    block_state plates[PLATE_KINDS]; /* AIR for the usual one */
} biome_look;

/* Ids of items and sounds are 0 for none, and those of mobs and particles NO_SUCH_ID. */
typedef struct creature_look {
    const char *name;
    int mob;
    int holds, wears;
    int missile;
    double hover, scale;
} creature_look;

/* For a weapon, an item, a move, an ability or a cause of damage. */
typedef struct cue_look {
    const char *name;
    int sound, particle;
    int missile;
    bool beam;   /* the particle draws a line to the target */
    int summons; /* an entity that is there for a moment, such as a lightning bolt */
} cue_look;

typedef struct named_number {
    const char *name;
    int number;
} named_number;

typedef LIST_OF(named_number) named_numbers;

typedef enum pace { PACE_SLOW, PACE_NORMAL, PACE_FAST, PACE_INSTANT, PACES } pace;
extern const char *const pace_names[PACES + 1];

typedef struct decor {
    int seed; /* of every new campaign; 0 to draw one for each */
    pace pace;
    block_state plates[PLATE_KINDS];
    LIST_OF(biome_look) biomes;
    tile_looks tiles;
    LIST_OF(creature_look) creatures;
    LIST_OF(cue_look) cues;
    named_numbers items, icons, colors;
    region memory;
} decor;

/* Lays the file, unless `path` is NULL, over the defaults. A failure leaves `looks` as it was, and
 * a success frees what it held. Zero it to start. */
bool decor_load(decor *looks, const char *path, fray_error *error);
void decor_free(decor *looks);

const biome_look *decor_biome(const decor *looks, const tactics_content *content, int index);
const tile_look *decor_tile(const decor *looks, const biome_look *land,
                            const terrain_type *terrain);
creature_look decor_creature(const decor *looks, const char *name);
cue_look decor_cue(const decor *looks, const char *name);

/* The entry's number, or `otherwise`. */
int decor_number(named_numbers table, const char *name, int otherwise);

/* As 0xRRGGBB. */
uint32_t decor_effect_color(const decor *looks, const effect_type *effect);
