/* Events: everything that a match reports. Included by fray/fray.h.
 *
 * Later releases add types, so skip those that you do not know. Every string in an event lives as
 * long as the match's scenario.
 */
#ifndef FRAY_EVENT_H
#define FRAY_EVENT_H

#include <stdbool.h>
#include <stdint.h>

#include "fray/duel_event.h"
#include "fray/tactics_event.h"

/* In place of a fighter or a team. */
#define FRAY_NOBODY (-1)

/* In blocks; y is up. */
typedef struct fray_vec3 {
    double x, y, z;
} fray_vec3;

typedef enum fray_event_type {
    FRAY_EVENT_SWING,       /* source swung, at target or at the air; its effects follow */
    FRAY_EVENT_DAMAGE,      /* target was hurt, by source or by nobody */
    FRAY_EVENT_BLOCK,       /* target's shield stopped source's blow */
    FRAY_EVENT_GUARD_BREAK, /* source disabled target's shield */
    FRAY_EVENT_KNOCKBACK,   /* source's blow replaced target's velocity */
    FRAY_EVENT_HEAL,        /* target regained health */
    FRAY_EVENT_ITEM_BREAK,  /* one of target's items wore out */
    FRAY_EVENT_DEATH,       /* target died, with the credit to source or to nobody */
    FRAY_EVENT_REFUSED,     /* a command of source's was turned down, and changed nothing */
    FRAY_EVENT_TECHNIQUE,   /* source, a bot, carried out a named technique */
    FRAY_EVENT_RESULT,      /* the match is over: see fray_match_result */
    FRAY_EVENT_DODGE,       /* target evaded source's blow */
    FRAY_EVENT_TACTICS,     /* something that only happens in tactics */
    FRAY_EVENT_DUEL,        /* something that only happens in a duel */
} fray_event_type;

typedef enum fray_swing_kind {
    FRAY_SWING_WEAK, /* the attack bar was at 90% or less */
    FRAY_SWING_STRONG,
    FRAY_SWING_CRITICAL,
    FRAY_SWING_SPRINT,
    FRAY_SWING_SWEEP,
} fray_swing_kind;

typedef enum fray_swing_outcome {
    FRAY_SWING_MISSED,
    FRAY_SWING_LANDED,
    FRAY_SWING_BLOCKED,
    FRAY_SWING_IGNORED, /* it had no force, or the target was still invulnerable */
} fray_swing_outcome;

typedef struct fray_swing_event {
    fray_swing_kind kind;
    fray_swing_outcome outcome;
    double charge;          /* the attack bar, from 0 to 1 */
    double distance_blocks; /* from the eye to the target's box; 0 for a miss */
} fray_swing_event;

typedef struct fray_damage_event {
    double amount; /* after every reduction, and not cut to the health that was left */
    double health; /* left afterwards */
    const char
        *cause;       /* "melee", "fall", "poison", "chop"...: each rule set's page lists its own */
    const char *part; /* in a duel, the part of the body; otherwise NULL */
    bool critical;
    bool fresh; /* false when only the excess over an earlier hit got through */
} fray_damage_event;

typedef struct fray_heal_event {
    double amount;
    double health; /* afterwards */
} fray_heal_event;

typedef struct fray_item_break_event {
    const char *item;
    const char *slot; /* "hand", "offhand", "head", "chest", "legs" or "feet" */
} fray_item_break_event;

typedef struct fray_event {
    fray_event_type type;
    int tick;   /* from 0 */
    int source; /* a fighter, or FRAY_NOBODY */
    int target; /* a fighter, or FRAY_NOBODY */
    union {
        fray_swing_event swing;           /* SWING */
        fray_damage_event damage;         /* DAMAGE */
        double blocked_amount;            /* BLOCK */
        int disabled_ticks;               /* GUARD_BREAK */
        fray_vec3 velocity;               /* KNOCKBACK, in blocks a tick */
        fray_heal_event heal;             /* HEAL */
        fray_item_break_event item_break; /* ITEM_BREAK */
        const char *death_cause;          /* DEATH: the cause of the last damage */
        const char *reason;               /* REFUSED */
        const char *technique;            /* TECHNIQUE: "w-tap", "crit"... */
        const char *dodge_cause;          /* DODGE: what it is owed to */
        fray_tactics_event tactics;       /* TACTICS */
        fray_duel_event duel;             /* DUEL */
    };
} fray_event;

#endif
