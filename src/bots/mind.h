/* A bot's memory, which is flat, and the scratch pad that the parts of its brain share in a tick.
 */
#pragma once

#include "bots/navigation.h"
#include "bots/tuning.h"

enum { MS_PER_TICK = 1000 / FRAY_TICKS_PER_SECOND };

typedef enum sprint_reset { RESET_NONE, RESET_W_TAP, RESET_S_TAP } sprint_reset;

/* How the next exchange will be played. It is drawn once, after each swing, because a chance that
 * is drawn every tick soon becomes a certainty. */
typedef struct plan {
    int age_ticks;
    int reaction_ticks;
    float swing_charge;    /* how full it lets the attack bar get */
    int click_delay_ticks; /* after that */
    double reach_blocks;   /* how far it believes that it can hit */
    sprint_reset reset;
    int tap_ticks;
    bool crit;
    bool jump_reset;
    bool shield;
    bool heeds_shield; /* holds its swing when it sees one go up */
    bool wary;         /* and backs off */
    bool aims_high;
} plan;

typedef struct strafe {
    int direction; /* 1 is left, -1 right, 0 straight */
    int ticks_left;
    double blocks_covered;
} strafe;

typedef struct mind {
    bool awake;
    random_stream random;
    double traits[TRAIT_COUNT];
    combat_model model;

    plan plan;
    strafe strafe;
    double yaw_error, pitch_error; /* the hand's drift, of which the bot is unaware */
    sprint_reset reset_under_way;
    int tap_ticks_left;
    bool jumped_for_crit;
    bool jumped_for_reset;
    int swap_ticks; /* spent reaching for another slot */
    int ticks_facing_shield;
    int guard_broken_ticks; /* it knows that a shield is down before it sees so */
    int hits_unanswered;
    vec3 toward_foe; /* a flat unit vector while it is close enough to circle; else zero */

    navigator navigator;
    perception eyes;
} mind;

/* What has been worked out so far in this tick, and what the hands will do. */
typedef struct thought {
    observation seen;
    course course;
    bool engaged;           /* close, with nothing solid between them */
    bool foe_is_guarding;   /* their shield is up and faces the bot */
    int ticks_to_ready;     /* until the bot means to swing */
    int foe_ticks_to_ready; /* until their next hit would be a strong one */

    unsigned keys;
    float yaw, pitch;
    vec3 ahead; /* the flat direction of that yaw */
    bool attack;
    int slot;
} thought;

/* Whole ticks for a time in milliseconds, rounded up or down at random so that the mean is exact.
 */
static inline int ticks_for(mind *m, double ms)
{
    return (int)(ms / MS_PER_TICK + random_unit(&m->random));
}
