/* Events: everything that a match reports. Included by fray/fray.h.
 *
 * Later releases add types and kinds, so skip those that you do not know. Every string in an event
 * lives as long as the match's scenario.
 */
#ifndef FRAY_EVENT_H
#define FRAY_EVENT_H

#include <stdbool.h>
#include <stdint.h>

#include "fray/duel_event.h"
#include "fray/mmo_event.h"
#include "fray/tactics_event.h"

/* In place of a fighter or a team. */
#define FRAY_NOBODY (-1)

/* In blocks; y is up. */
typedef struct fray_vec3 {
    double x, y, z;
} fray_vec3;

/* What happened. Each comment says who the event's `source` and `target` are. */
typedef enum fray_event_type {
    FRAY_EVENT_SWING,       /* source swung, at target or at the air; its effects follow */
    FRAY_EVENT_DAMAGE,      /* target was hurt, by source or by nobody */
    FRAY_EVENT_BLOCK,       /* target's shield stopped source's blow */
    FRAY_EVENT_GUARD_BREAK, /* source disabled target's shield */
    FRAY_EVENT_KNOCKBACK,   /* target's velocity was replaced, by source's blow or its own smash */
    FRAY_EVENT_HEAL,        /* target regained health */
    FRAY_EVENT_ITEM_BREAK,  /* one of target's items wore out */
    FRAY_EVENT_DEATH,       /* target died, with the credit to source or to nobody */
    FRAY_EVENT_REFUSED,     /* a command of source's was turned down, and changed nothing */
    FRAY_EVENT_TECHNIQUE,   /* source, a bot, carried out a named technique */
    FRAY_EVENT_RESULT,      /* the match is over: see fray_match_result */
    FRAY_EVENT_DODGE,       /* target evaded source's blow */
    FRAY_EVENT_TACTICS,     /* something that only happens in tactics */
    FRAY_EVENT_DUEL,        /* something that only happens in a duel */

    /* These happen only in real time. */
    FRAY_EVENT_USE,          /* source began, finished or gave up using an item */
    FRAY_EVENT_COOLDOWN,     /* target cannot use a type of item for a while */
    FRAY_EVENT_EFFECT,       /* target gained an effect, from source or from nobody, or lost it */
    FRAY_EVENT_TOTEM,        /* a totem saved target from source, or from nobody */
    FRAY_EVENT_BURN,         /* target caught fire, or stopped burning */
    FRAY_EVENT_SPAWN,        /* source threw, shot or placed an entity */
    FRAY_EVENT_DESPAWN,      /* an entity of source's is gone */
    FRAY_EVENT_SPLASH,       /* source's potion broke; its effects follow */
    FRAY_EVENT_TELEPORT,     /* a pearl moved target, who is now at rest */
    FRAY_EVENT_SMASH,        /* source's hit on target was a mace's smash */
    FRAY_EVENT_BLAST,        /* source set off an explosion; its effects follow */
    FRAY_EVENT_PUSH,         /* source's blast or smash added to target's velocity */
    FRAY_EVENT_BLOCK_CHANGE, /* a block was replaced, by source or by nobody */
    FRAY_EVENT_DIG,          /* source's digging cracked a block further, or stopped */
    FRAY_EVENT_RESTOCK,      /* a house rule gave target supplies back */
    FRAY_EVENT_SCORE,        /* source's hit on target was counted */
    FRAY_EVENT_MMO,          /* something that only happens under the MMO rules */
} fray_event_type;

/* How a melee blow was struck, in real time. */
typedef enum fray_swing_kind {
    FRAY_SWING_WEAK, /* the attack bar was at 90% or less */
    FRAY_SWING_STRONG,
    FRAY_SWING_CRITICAL,
    FRAY_SWING_SPRINT,
    FRAY_SWING_SWEEP,
} fray_swing_kind;

/* What became of it. */
typedef enum fray_swing_outcome {
    FRAY_SWING_MISSED,
    FRAY_SWING_LANDED, /* with no target, on a crystal */
    FRAY_SWING_BLOCKED,
    FRAY_SWING_IGNORED, /* it had no force, was dodged, or the target was invulnerable */
} fray_swing_outcome;

/* An attack with the main hand, in real time. */
typedef struct fray_swing_event {
    fray_swing_kind kind;
    fray_swing_outcome outcome;
    double charge;          /* the attack bar, from 0 to 1 */
    double distance_blocks; /* from the eye to the target's box; 0 for a miss */
} fray_swing_event;

/* Health or absorption that was lost. */
typedef struct fray_damage_event {
    double amount;     /* after every reduction, and not cut to the health that was left */
    double health;     /* left afterwards */
    const char *cause; /* "melee", "fall", "chop"...: each rule set's page lists its own */
    const char *part;  /* in a duel, the part of the body; otherwise NULL */
    bool critical;
    bool fresh; /* false when only the excess over an earlier hit got through */
} fray_damage_event;

/* Health that was regained. */
typedef struct fray_heal_event {
    double amount;
    double health; /* afterwards */
} fray_heal_event;

/* An item that wore out, and where it was. */
typedef struct fray_item_break_event {
    const char *item;
    const char *slot; /* "hand", "offhand", "head", "chest", "legs" or "feet" */
} fray_item_break_event;

/* How far the use of an item has come. */
typedef enum fray_use_stage {
    FRAY_USE_BEGUN,    /* raised, drawn or put to the mouth */
    FRAY_USE_FINISHED, /* eaten, drunk, loaded or loosed */
    FRAY_USE_STOPPED,  /* lowered */
    FRAY_USE_CLICKED,  /* thrown, placed or the like, at once: the arm swings */
} fray_use_stage;

/* The use of an item, in either hand. */
typedef struct fray_use_event {
    const char *item;
    fray_use_stage stage;
    bool offhand;
} fray_use_event;

/* A type of item that cannot be used for so many ticks. */
typedef struct fray_cooldown_event {
    const char *item;
    int ticks;
} fray_cooldown_event;

/* An effect, such as "speed", as it now is. */
typedef struct fray_effect_event {
    const char *name;
    int level; /* from 1; 0 when it has ended */
    int ticks; /* 0 when it has no end */
} fray_effect_event;

/* A projectile or a crystal, where it began or ended. */
typedef struct fray_entity_event {
    /* "splash_potion", "experience_bottle", "ender_pearl", "wind_charge", "arrow", "end_crystal" */
    const char *kind;
    fray_vec3 at;
    int id; /* from 1, and never used twice in a match */
} fray_entity_event;

/* A thrown potion, where it broke. */
typedef struct fray_splash_event {
    const char *potion;
    fray_vec3 at;
} fray_splash_event;

/* A mace's blow from a height. */
typedef struct fray_smash_event {
    double fall_blocks;
    double bonus; /* damage added, before a crit and any defence */
} fray_smash_event;

/* An explosion, with its centre and its power as the game counts it. */
typedef struct fray_blast_event {
    const char *kind; /* "crystal", "anchor", "wind_charge" or "wind_burst" */
    fray_vec3 at;
    float power;
} fray_blast_event;

/* A block's place: the least corner of its cube. */
typedef struct fray_cell {
    int x, y, z;
} fray_cell;

/* A cell, and the block that is now in it. */
typedef struct fray_block_change_event {
    const char *block;
    /* "place", "scoop", "charge", "dig", "blast", "flow", "burn-out" or "take-back" */
    const char *cause;
    fray_cell at;
    uint16_t state, old_state; /* as Minecraft 1.21.11 numbers them */
} fray_block_change_event;

/* A block that is being dug. */
typedef struct fray_dig_event {
    fray_cell at;
    int stage; /* of the cracks, from 0 to 9; -1 when the digging is over */
} fray_dig_event;

/* From fray_match_event. It may grow, so take each by its index, and never step a pointer. */
typedef struct fray_event {
    fray_event_type type;
    int tick;   /* from 0 */
    int source; /* a fighter, or FRAY_NOBODY */
    int target; /* a fighter, or FRAY_NOBODY */
    /* The member that goes with the type, if any does. */
    union {
        fray_swing_event swing;               /* SWING */
        fray_damage_event damage;             /* DAMAGE */
        double blocked_amount;                /* BLOCK */
        int disabled_ticks;                   /* GUARD_BREAK */
        fray_vec3 velocity;                   /* KNOCKBACK and PUSH, in blocks a tick */
        fray_heal_event heal;                 /* HEAL */
        fray_item_break_event item_break;     /* ITEM_BREAK */
        const char *death_cause;              /* DEATH: the cause of the last damage */
        const char *reason;                   /* REFUSED */
        const char *technique;                /* TECHNIQUE: "w-tap", "crit"... */
        const char *dodge_cause;              /* DODGE: what it is owed to */
        fray_tactics_event tactics;           /* TACTICS */
        fray_duel_event duel;                 /* DUEL */
        fray_mmo_event mmo;                   /* MMO */
        fray_use_event use;                   /* USE */
        fray_cooldown_event cooldown;         /* COOLDOWN */
        fray_effect_event effect;             /* EFFECT */
        int burn_ticks;                       /* BURN: 0 when the fire is out */
        fray_entity_event entity;             /* SPAWN and DESPAWN */
        fray_splash_event splash;             /* SPLASH */
        fray_vec3 destination;                /* TELEPORT, of the feet */
        fray_smash_event smash;               /* SMASH */
        fray_blast_event blast;               /* BLAST */
        fray_block_change_event block_change; /* BLOCK_CHANGE */
        fray_dig_event dig;                   /* DIG */
        int hits;                             /* SCORE: source's count so far */
    };
} fray_event;

#endif
