/* The `mmo` rule set's content: the real-time tables, with what it adds to them. */
#pragma once

#include "mmo/realm/bestiary.h"
#include "mmo/settings.h"
#include "realtime/content.h"

/* What an item is to the MMO rules. */
typedef struct mmo_gear {
    mmo_damage_type type;
    mmo_identity identity;
    double stats[MMO_STATS]; /* added while it is wielded or worn */
} mmo_gear;

/* How well a controller stands in for a player. */
typedef struct mmo_player_style {
    const char *name;
    int hesitation_ticks;
    uint32_t abilities; /* a bit for each that it uses */
} mmo_player_style;

typedef struct mmo_content {
    realtime_content realtime; /* first, so that a world's content leads to the whole */
    const mmo_gear *gear;      /* by item */
    LIST_OF(mmo_player_style) players;
    bestiary mobs;
    const node *combat;                 /* the default settings, for mmo_settings_read */
    const node *realm, *areas, *spawns; /* for realm_plan_read */
} mmo_content;

/* From the whole content tree, the branch that the next function reads: `mmo`, laid over the
 * real-time tables of `pvp`, with `combat` added. NULL when memory runs out. */
const node *mmo_content_branch(region *memory, const node *tree, fray_error *error);

/* Also makes `out` the reader's context, for the item names that follow. */
bool mmo_content_read(reader *r, const node *branch, mmo_content *out);
