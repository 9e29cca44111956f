/* Where a walker can stand, judged a column of blocks at a time. Any block but a panel counts as
 * filling its column from its bottom to its top, so a bot never counts on squeezing past a post. */
#pragma once

#include "realtime/terrain.h"

#define JUMP_RISE_BLOCKS 1.25
#define HARMLESS_DROP_BLOCKS 3.0

/* On ordinary ground, a body with no key down slides as far as it would go in this many ticks. */
#define SLIDE_TICKS 2.2

typedef enum footing_kind {
    FOOTING_FIRM,
    FOOTING_SLOW, /* in water, a web or a fire, or beside a door or a ladder */
    FOOTING_LAVA,
    FOOTING_WALL, /* too high to jump onto, or no headroom */
    FOOTING_DROP, /* too far down */
} footing_kind;

/* Small enough to be returned in registers. */
typedef struct footing {
    footing_kind kind;
    uint8_t panels; /* the sides that are closed, as in block_kind */
    bool snares;    /* a web or a fire, which is never stepped in just to fight from there */
    double y;       /* of the feet, unless it is a wall or a drop */
} footing;

/* The slow half of the next, which looks at each block. */
footing footing_among_blocks(const terrain *t, int x, int z, double from_y, double longest_drop);

/* What a walker whose feet are at `from_y` finds on entering a column. */
static inline footing footing_at(const terrain *t, int x, int z, double from_y, double longest_drop)
{
    column seen = terrain_column(t, x, z);
    double highest = from_y + JUMP_RISE_BLOCKS;
    if (seen.level && seen.top <= highest)
        return (footing){seen.top >= from_y - longest_drop ? FOOTING_FIRM : FOOTING_DROP,
                         .y = seen.top};
    double floor_y = seen.top - ROUGH_TOP_BLOCKS;
    if (seen.snared && floor_y <= highest && floor_y >= from_y - longest_drop)
        return (footing){FOOTING_SLOW, .snares = true, .y = floor_y};
    if (highest >= t->min.y && highest < t->min.y + seen.solid_cells)
        return (footing){.kind = FOOTING_WALL};
    return footing_among_blocks(t, x, z, from_y, longest_drop);
}

/* Whether there is headroom in a column for a walker at `from_y` to go up by `rise`. */
bool has_room_to_rise(const terrain *t, int x, int z, double from_y, double rise);

static inline bool can_stand(footing f)
{
    return f.kind <= FOOTING_SLOW;
}

static inline bool is_dangerous(footing f)
{
    return f.kind == FOOTING_LAVA || f.kind == FOOTING_DROP;
}

/* Whether a body can go straight from `from` until it is within `short_by` of `to`, on firm ground,
 * by steps that it could also take back, and end at about `to`'s height. */
bool can_walk_straight(const terrain *t, vec3 from, vec3 to, double short_by);
