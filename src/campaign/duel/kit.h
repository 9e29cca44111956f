/* What the challenger owns, and where each thing is kept between fights. */
#pragma once

#include "duel/fighter.h"

/* The two hands come first, so that a hand is also a place. */
typedef enum duel_place {
    DUEL_IN_RIGHT = DUEL_RIGHT,
    DUEL_IN_LEFT = DUEL_LEFT,
    DUEL_WORN,
    DUEL_IN_PACK,
    DUEL_IN_CHEST, /* left behind, where it weighs nothing */
    DUEL_PLACES
} duel_place;
extern const char *const duel_place_names[];

enum { DUEL_MAX_BELONGINGS = 200, DUEL_MAX_STACK = 999 };

typedef struct duel_belonging {
    duel_item_id item;
    int count; /* above 1 only for a supply */
    duel_place place;
} duel_belonging;

typedef struct duel_kit {
    const duel_content *content;
    const duel_body *body;
    int count;
    duel_belonging things[DUEL_MAX_BELONGINGS];
} duel_kit;

/* With what the fighter starts with. */
void duel_kit_of(const duel_content *content, const duel_fighter *f, duel_kit *out);

/* Where an item is put to use: a weapon in the right hand, a shield in the left... */
duel_place duel_usual_place(const duel_item *item);

/* Each returns why it cannot be done, or NULL. What was in the way goes to the chest, and a
 * two-handed weapon takes both hands. */
const char *duel_kit_add(duel_kit *kit, duel_stack stack, duel_place to);
const char *duel_kit_move(duel_kit *kit, duel_item_id item, duel_place to);
