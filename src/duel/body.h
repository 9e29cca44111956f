/* Body plans, as data: which parts stand in which cells, and what each is for. */
#pragma once

#include "duel/items.h"

enum { DUEL_MAX_PARTS = 16 };

/* A set of one body's parts, a bit for each. */
typedef uint16_t duel_parts;

static inline duel_parts duel_only(int part)
{
    return (duel_parts)(1U << part);
}

/* Removes the first part from a set that is not empty, and returns it. */
static inline int duel_take_part(duel_parts *parts)
{
    int part = __builtin_ctz(*parts);
    *parts &= (duel_parts)(*parts - 1);
    return part;
}

typedef enum duel_role { DUEL_ROLE_NONE, DUEL_ROLE_LEG, DUEL_ROLE_HEAD } duel_role;

typedef struct duel_part {
    const char *name;
    uint32_t key; /* of the name */
    int cell;
    int share_percent; /* of the fighter's greatest health */
    duel_role role;
    bool aloft; /* out of reach from the ground */
    duel_protection hide;
} duel_part;

/* A hand, or what a beast has in its place. */
typedef struct duel_limb {
    duel_nodes part_names;
    duel_parts parts;    /* all of which it needs, and which its shield covers */
    duel_item_id weapon; /* when it holds nothing */
} duel_limb;

/* The parts that a blow finds in the cell it was aimed at, and in the four beside that. */
typedef struct duel_spot {
    duel_parts within, beside;
} duel_spot;

typedef struct duel_body {
    const char *name;
    LIST_OF(duel_part) parts;
    duel_limb limbs[DUEL_HANDS];
    bool grips; /* it can hold things, and climb */
    int height; /* of a climber's perch; 0 if it cannot be climbed */
    duel_parts all, legs, heads, aloft;
    duel_spot spots[DUEL_CELLS][DUEL_CELLS]; /* by dodge, then by aim */
} duel_body;

/* The reader's context must start with the catalogue. */
extern const field duel_body_element;

/* The part whose name has this duel_name_key, or DUEL_NONE. */
int duel_part_keyed(const duel_body *body, uint32_t key);

/* The parts of this body that a piece of armour covers. */
duel_parts duel_parts_under(const duel_body *body, const duel_item *piece);
