/* What FRAY_EVENT_MMO carries. Included by fray/event.h. */
#ifndef FRAY_MMO_EVENT_H
#define FRAY_MMO_EVENT_H

/* A member that a kind's comment does not mention is zero. A hit is its STEPs, if `combat.debug`
 * is set, and then either a FRAY_EVENT_DODGE or the FRAY_EVENT_DAMAGE, with what changed the
 * damage before it and what followed from it after. */
typedef enum fray_mmo_kind {
    /* source's hit on target passed the step called name, and came out as amount */
    FRAY_MMO_STEP,
    FRAY_MMO_LOG,       /* source's hit of the type called name went from figures[0] to amount */
    FRAY_MMO_FORBIDDEN, /* the world rule called name stopped source from hurting target */
    FRAY_MMO_PARRY,     /* target parried source's hit, which took amount off it */
    FRAY_MMO_GUARDED,   /* target's Guard took amount off source's hit */
    FRAY_MMO_ABILITY,   /* source used the ability called name, which is ready again in ticks */
    FRAY_MMO_NOT_READY, /* source tried the ability called name, which is ready in ticks */
    FRAY_MMO_LAPSED,    /* source's ability called name ran out */
    FRAY_MMO_HEAVY_HIT, /* source's Heavy Strike multiplied a hit on target by amount */
    FRAY_MMO_COMBO,     /* source's combo called name multiplied a hit on target by amount */
    FRAY_MMO_STATUS,    /* target has stacks of the status called name for ticks, from source */
    FRAY_MMO_XP,        /* source gained amount combat XP, for target or for nobody */
    FRAY_MMO_LEVEL_UP,  /* source reached level in name, which is "combat" or a skill */
} fray_mmo_kind;

/* In the order in which they are taken. A step that has no bearing on a hit is left out. */
typedef enum fray_mmo_step {
    FRAY_STEP_VANILLA,    /* the area has no custom combat, so no other step follows */
    FRAY_STEP_WINDOW,     /* figures: this hit's raw damage, that of the hit before */
    FRAY_STEP_DODGE,      /* figures: chance, 1 if it came up */
    FRAY_STEP_RAW,        /* figures: attack-damage, attack-scaling, charge or draw */
    FRAY_STEP_UNARMED,    /* figures: unarmed_flat_damage, attack-scaling, charge */
    FRAY_STEP_BONUS,      /* figures: what a smash or a sweep adds */
    FRAY_STEP_EXCESS,     /* figures: what the hit before has already dealt */
    FRAY_STEP_CRITICAL,   /* figures: chance, 1 if it came up, multiplier */
    FRAY_STEP_HEAVY,      /* figures: multiplier */
    FRAY_STEP_COMBO,      /* figures: multiplier; text is the combo */
    FRAY_STEP_WEAKEN,     /* figures: multiplier, stacks */
    FRAY_STEP_TYPE,       /* figures: multiplier, shares of defence and toughness ignored; text */
    FRAY_STEP_ARMOR,      /* figures: multiplier, scaled defence, scaled toughness */
    FRAY_STEP_RESISTANCE, /* figures: share taken off; text is the type */
    FRAY_STEP_PARRY,      /* figures: chance, 1 if it came up, share taken off */
    FRAY_STEP_GUARD,      /* figures: share taken off */
    FRAY_STEP_MINIMUM,    /* figures: min-damage */
} fray_mmo_step;

/* Its `kind` says what the other members mean. */
typedef struct fray_mmo_event {
    const char *name;
    /* Of a STEP, see above. Otherwise the owner's words for the action bar of the player
     * concerned, in which {ability} and {seconds} are still to be filled in; or NULL. */
    const char *text;
    double amount;
    float figures[3];
    fray_mmo_kind kind;
    int ticks;
    union {
        fray_mmo_step step;
        int stacks; /* 0 when the status has ended */
        int level;
    };
} fray_mmo_event;

#endif
