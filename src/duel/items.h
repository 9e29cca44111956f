/* Weapons, armour and supplies, as data. */
#pragma once

#include "content/schema.h"
#include "duel/terms.h"

/* An index into the catalogue, whose first entry stands for nothing. */
typedef uint16_t duel_item_id;
enum { DUEL_NO_ITEM = 0, DUEL_MAX_FIGURE = 10000 };

/* A list that is kept as it was written, to be read later. */
typedef const node *duel_node;
typedef LIST_OF(duel_node) duel_nodes;

typedef enum duel_item_kind { DUEL_NOTHING, DUEL_WEAPON, DUEL_ARMOR, DUEL_SUPPLY } duel_item_kind;

/* What one layer does to a blow. */
typedef struct duel_protection {
    int defense[DUEL_ATTACKS];
    int critical_percent;
} duel_protection;
extern const schema duel_protection_schema;

typedef struct duel_item {
    const char *name;
    duel_item_kind kind;
    int weight;

    /* A weapon. */
    int size;
    duel_balance balance;
    duel_band reach;
    int damage[DUEL_ATTACKS]; /* 0 for an attack that it cannot make */
    int guard;                /* its defence in a block */
    int draw_ticks;
    bool two_handed;
    bool natural; /* part of a body: it trains no skill */

    /* Armour. Held in a hand, it is a shield. */
    duel_nodes covers;
    int layer;
    duel_protection protection;
    bool shield; /* it can only be held */

    /* A supply. */
    int heal;
    int stamina;
    int mend_percent;
    bool ammunition;
} duel_item;

typedef LIST_OF(duel_item) duel_catalogue;

/* Joins the three tables of the content into one. Any of them may be NULL. */
bool duel_catalogue_read(reader *r, const node *weapons, const node *armor, const node *supplies,
                         duel_catalogue *out);

/* DUEL_NO_ITEM if there is none of that name. */
duel_item_id duel_item_named(const duel_catalogue *catalogue, const char *name);

/* Fills a duel_item_id. The reader's context must start with the catalogue. */
read_function duel_read_item;

typedef struct duel_stack {
    duel_item_id item;
    uint16_t count;
} duel_stack;
typedef LIST_OF(duel_stack) duel_stacks;

/* A name, or `{item, count}`. */
extern const schema duel_stack_schema;
extern const field duel_stack_element;
