/* What a bot remembers. It lies beside the match's state, outside the hash. */
#pragma once

#include "duel/forecast.h"

/* One way to attack the present foe. */
typedef struct duel_option {
    int hand, attack;
    duel_band reach;
    duel_effort effort;
    int pace;       /* how often it can be made, counting the rest that it calls for */
    duel_gaps gaps; /* from the weapon's own distance */
} duel_option;

/* What a blow would do to the bot, and the best that each kind of guard would make of it. */
typedef struct duel_lesson {
    int blow; /* which one, as a key; 0 for none */
    int damage;
    duel_defence block, dodge;
} duel_lesson;

enum { DUEL_LESSONS = 16 };

/* Worked out again only when the foe, or either's gear or wounds, have changed. */
typedef struct duel_repertoire {
    int foe, refits, mount;
    duel_effort block, dodge, step;
    int foe_guard_ticks;
    int quickest_ticks; /* of the attacks that are worth making; 0 if there are none */
    int count, favourite;
    duel_option options[DUEL_HANDS * DUEL_ATTACKS];
    duel_lesson lessons[DUEL_LESSONS]; /* of the foe's blows, as they are first seen */
} duel_repertoire;

typedef struct duel_mind {
    bool awake;
    duel_wits wits;
    random_stream dice;

    /* The wind-up that it last saw, and what it made of it. Each is judged only once. */
    int seen_attacker, seen_landing;
    bool heeds, times_well;

    bool trades_blows; /* the last blow that it weighed was not worth a guard */
    bool hesitated;    /* since its last action */
    bool gave_ground;  /* since its last attack, so that it does not back away for ever */
    duel_repertoire repertoire;
} duel_mind;

/* One decision in the making. */
typedef struct duel_thought {
    duel_mind *mind;
    const duel_world *w;
    const duel_fighter *self;
    const duel_fighter *foe;
    duel_band band;
    int now;
    const char *technique; /* that the chosen command carries out, if any */
} duel_thought;

static inline bool duel_thinks_to(duel_thought *t, int percent)
{
    return random_below(&t->mind->dice, 100) < percent;
}

static inline duel_command duel_no_command(void)
{
    return duel_command_to(DUEL_NO_VERB, DUEL_NONE);
}

static inline duel_command duel_wait_for(int ticks)
{
    duel_command wait = duel_command_to(DUEL_WAIT, DUEL_NONE);
    wait.ticks = ticks;
    return wait;
}
