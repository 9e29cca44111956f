/* What a person, a script and a bot all send. */
#pragma once

#include "duel/items.h"

typedef enum duel_verb {
    DUEL_NO_VERB,
    DUEL_ATTACK,
    DUEL_DEFEND, /* becomes a dodge or a block */
    DUEL_DODGE,
    DUEL_BLOCK,
    DUEL_APPROACH,
    DUEL_RETREAT,
    DUEL_CLIMB,
    DUEL_DESCEND,
    DUEL_SHAKE,
    DUEL_EQUIP,
    DUEL_USE,
    DUEL_REST,
    DUEL_WAIT,
    DUEL_FLEE,
    DUEL_LOOK,
    DUEL_VERBS
} duel_verb;

enum { DUEL_MAX_WAIT_TICKS = 1000 };

/* The rules fill in whatever is left at DUEL_NONE, or at 0 for an item or a part. */
typedef struct duel_command {
    duel_verb verb;
    int attack;
    int target;
    int cell;          /* the aim, the cell to block or the way to dodge */
    uint32_t part_key; /* in place of the cell: the duel_name_key of a part that stands in it */
    int hand;
    int ticks; /* of a wait */
    duel_item_id item;
} duel_command;

static inline duel_command duel_command_to(duel_verb verb, int target)
{
    return (duel_command){.verb = verb,
                          .attack = DUEL_NONE,
                          .target = target,
                          .cell = DUEL_NONE,
                          .hand = DUEL_NONE,
                          .ticks = 1};
}
