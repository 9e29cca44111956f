/* The only way into a battle. A player, a script and a controller all give these. */
#pragma once

#include "tactics/attack.h"
#include "tactics/paths.h"

typedef enum verb { VERB_MOVE, VERB_ATTACK, VERB_USE, VERB_EQUIP, VERB_END, VERB_COUNT } verb;

typedef struct action {
    uint8_t verb;
    uint8_t actor; /* HERO, or a creature that a script drives, which can only move and attack */
    int8_t slot;   /* for USE and EQUIP; EQUIP with NONE empties the hand */
    tile at;       /* for MOVE, ATTACK and USE; an item for oneself is used on one's own tile */
} action;

/* Why the action is not allowed now, or NULL. */
const char *action_refusal(const battle *b, action wanted);

/* Every tile at which the hero could aim that verb, with the item in `slot` for VERB_USE. */
tile_set action_targets(const battle *b, verb doing, int slot);

/* Carries out an action. If it ends the hero's turn, as spending the last AP and the last move also
 * does, the hero has acted and round_finish is due. A refused one changes nothing, and returns
 * false. */
bool action_apply(battle *b, action wanted);

/* action_apply, and then the rest of the round if that is due. */
bool action_play(battle *b, action wanted);

/* ---- action_apply in two halves, for one who must know beforehand that an action is allowed ----
 */

typedef struct ruling {
    action wanted;
    const char *refusal; /* or NULL, and what the check has worked out: */
    union {
        footpath way;
        attack_plan attack;
    };
} ruling;

/* Fills in the rest from `wanted`, and returns whether that is allowed. */
bool action_judge(const battle *b, ruling *out);

/* The battle must be as it was judged. */
void action_enact(battle *b, const ruling *given);
