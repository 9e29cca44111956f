/* Text commands. An order is what was typed, with names still standing for whatever bears them
 * when its time comes. Resolving it gives an action. */
#pragma once

#include "content/scenario.h"
#include "tactics/action.h"

typedef enum aim_kind {
    AIM_NOWHERE,
    AIM_AT_TILE,
    AIM_AT_CAST,     /* `who` is a unit */
    AIM_AT_SUMMONED, /* `who` is a kind of creature, and `summons` says which */
    AIM_AT_NEAREST,  /* of that kind */
} aim_kind;

enum { MAX_NOUN_BYTES = 24 };

typedef struct order {
    uint8_t verb;
    uint8_t actor;
    int8_t slot;               /* if the item was given by its number; otherwise NONE */
    stack item;                /* with a count of 0 if there is only a noun */
    char noun[MAX_NOUN_BYTES]; /* "sword", "goat_horn": any such item will do; or empty */
    aim_kind aim;
    tile at;
    int who, summons;
} order;

/* `words` is a command without the actor's name. A fault is reported with no place. */
bool order_parse(const tactics_content *content, const cast *names, int actor, const char *words,
                 order *out, fray_error *error);

/* Returns why the order means nothing in the battle as it stands, or NULL. The rules may still
 * refuse the action. */
const char *order_resolve(const battle *b, const order *given, action *out);

/* Resolves it, and then is action_apply. To use a weapon on a target is to take it up and attack.
 */
bool order_apply(battle *b, const order *given);
