/* What FRAY_EVENT_DUEL carries. Included by fray/event.h. */
#ifndef FRAY_DUEL_EVENT_H
#define FRAY_DUEL_EVENT_H

#include <stdbool.h>

/* A member that a kind's comment does not mention is zero. A blow that meets a body is a BLOW, a
 * FRAY_EVENT_DODGE if a dodge halved it, a LAYER for each layer in its way, a FRAY_EVENT_BLOCK if
 * the first of those was a block, and then the FRAY_EVENT_DAMAGE. */
typedef enum fray_duel_kind {
    /* source began the action called name, which lands in amount ticks; target, item and aim are
     * set if the action has them */
    FRAY_DUEL_WIND_UP,
    /* source's attack called name, made with item at aim, met target; amount is the weapon's own
     * damage, to which bonus is added before each halving */
    FRAY_DUEL_BLOW,
    FRAY_DUEL_LAYER, /* target's item, of defence amount, stood in source's blow's way */
    FRAY_DUEL_MISS,  /* source's action called name came to nothing, for reason; item and aim too */
    FRAY_DUEL_STANCE, /* source now holds the dodge called name, or a "block" at aim with item */
    FRAY_DUEL_STEP,   /* source's step called name left target at the distance called aim */
    FRAY_DUEL_REST,   /* source regained amount stamina */
    FRAY_DUEL_EQUIP,  /* source took up or put on item */
    FRAY_DUEL_USE,    /* source used item, for amount stamina; name is the part it mended, if any */
    FRAY_DUEL_CRIPPLE, /* source's blow brought target's part called name to 0 */
    FRAY_DUEL_DROP,    /* target let item fall */
    FRAY_DUEL_CLIMB,   /* source is on top of target, amount high */
    FRAY_DUEL_DESCEND, /* source is down from target, unhurt */
    FRAY_DUEL_THROW,   /* source threw target off, from amount high; the damage follows */
    FRAY_DUEL_FLEE,    /* source got away, which ends the match */
    FRAY_DUEL_DESTROY, /* source destroyed target, which was never alive */
    FRAY_DUEL_LOOK,    /* source looked target over, which takes no turn */
} fray_duel_kind;

/* Its `kind` says what the other members mean. */
typedef struct fray_duel_event {
    const char *name;
    const char *item;
    const char *aim;    /* a cell, such as "high-left", in the defender's own sides */
    const char *reason; /* "out of reach", "dodged", "wide", "no target", "held" or "disabled" */
    fray_duel_kind kind;
    int amount;
    int bonus;     /* BLOW: from Strength and skill */
    bool cramped;  /* BLOW: halved, as the target was too close for the weapon */
    bool glancing; /* BLOW: halved, as the aimed cell was empty */
    bool hole;     /* LAYER: the blow found its hole, and lost nothing */
} fray_duel_event;

#endif
