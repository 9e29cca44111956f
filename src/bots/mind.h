/* A bot's memory, which is flat, and the scratch pad that the parts of its brain share in a tick.
 */
#pragma once

#include "bots/navigation.h"
#include "bots/pack.h"
#include "bots/styles/memory.h"
#include "bots/tuning.h"

enum { MS_PER_TICK = 1000 / FRAY_TICKS_PER_SECOND };

typedef enum sprint_reset { RESET_NONE, RESET_W_TAP, RESET_S_TAP } sprint_reset;

/* How the next exchange will be played. It is drawn once, after each swing, because a chance that
 * is drawn every tick soon becomes a certainty. */
typedef struct plan {
    int age_ticks;
    int reaction_ticks;    /* with its ping */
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

    /* The ticks to `swing_charge`, worked out again when the item or the rate is another. */
    int charging_ticks;
    item_id timed_item;
    float timed_rate;
} plan;

typedef struct strafe {
    int direction; /* 1 is left, -1 right, 0 straight */
    int ticks_left;
    double blocks_covered;
} strafe;

/* The hand on the hotbar keys and the mouse buttons. */
typedef struct hand_state {
    int reaching_for; /* a slot */
    int swap_ticks;   /* spent on that */
    bool slipped;     /* on to the wrong key first */
    int rummage_ticks;
    int screen_left; /* for which the inventory stays open */
    int pause_left;  /* between clicks */
} hand_state;

typedef struct meal {
    int retreat_ticks;
    int wanted_left; /* the meal is forgotten when nothing asks for it any more */
    int rest_left;
    bool begun;
} meal;

typedef struct siege {
    vec3 mark;          /* where it last made headway */
    int treading_ticks; /* spent following a route since then */
    int thwarted_ticks;
    int stranded_ticks;  /* above the opponent, with no walk down */
    double spun_degrees; /* lately, with no hit to show for it */
    float last_yaw;
    int at_work_left; /* a siege that has begun is not left for a route that leads nowhere */
    int shuffle_left, ambush_left, pearl_rest_left; /* side by side, they run down as one */
    vec3 shuffle;
    int pearl_ticks;
    float pearl_pitch;
} siege;

typedef struct chase {
    int fleeing_ticks;
    float last_yaw;      /* theirs */
    double bend_degrees; /* of their course in a tick, on average */
    bool is_outrun;
    bool is_lined_up; /* it has turned from its way to swing at them */
} chase;

typedef struct mind {
    bool awake;
    bool has_decided; /* in this tick, and so has it to review */
    random_stream random;
    double traits[TRAIT_COUNT];
    combat_model model;
    mode_settings settings;
    bool picks_weapon;
    double potion_bias, apple_bias; /* from -1 to 1, rolled once */

    plan plan;
    strafe strafe;
    double yaw_error, pitch_error; /* the hand's drift, of which the bot is unaware */
    sprint_reset reset_under_way;
    int tap_ticks_left;
    bool jumped_for_crit;
    bool jumped_for_reset;
    int ticks_facing_shield;
    int guard_broken_ticks; /* it knows that a shield is down before it sees so */
    int hits_unanswered;
    int quiet_ticks; /* since it last swung, used anything or got anywhere */
    vec3 quiet_at;
    bool foe_was_aloft;
    bool guards_overhead;    /* drawn once for each flight of theirs */
    vec3 toward_circled_foe; /* of flat length 1; zero unless it is close enough to circle */
    vec3 flank; /* from the opponent to where it is heading, to get clear of a team-mate */
    int flanking_left;

    hand_state hand;
    meal meal;
    bool has_dined; /* since it last landed a hit */
    siege siege;
    chase chase;
    pack pack;
    int survey_left; /* until it looks through the pack again */
    style_memory style;

    navigator navigator;
    perception eyes;
    trait_range trait_ranges[TRAIT_COUNT]; /* for a change of skill */
} mind;

typedef enum stance {
    STANCE_FENCE,  /* the brain's own footwork */
    STANCE_PRESS,  /* the same, but it never gives ground */
    STANCE_AWAIT,  /* the same, but it lets the opponent come to it */
    STANCE_YIELD,  /* the same, walking backward */
    STANCE_CIRCLE, /* only sidesteps, at the edge of reach */
    STANCE_WALK,   /* along the heading, or nowhere if that is zero, minding the ground */
    STANCE_LEAP,   /* along the heading, whatever is there */
} stance;

/* What has been worked out so far in this tick, and what the hands will do. */
typedef struct thought {
    const world *world;
    observation seen;
    course course;
    bool engaged;         /* close, with nothing solid between them */
    bool foe_is_guarding; /* their shield is up and faces the bot */
    bool smash_is_coming; /* they are overhead with a mace */
    bool is_restless;     /* it has gone too long without doing anything */
    int ticks_to_ready;   /* until the bot means to swing */

    /* What a style has taken over, or asks of the brain. */
    bool head_taken, hands_taken, rummaging;
    bool must_guard, never_guards, never_sprints, never_strafes, leaps;
    stance stance;
    vec3 heading;

    unsigned keys;
    float yaw, pitch;
    bool attack; /* a swing at the opponent */
    bool clicks; /* anything else, which is in `click` */
    command click;
    int slot;
} thought;

/* The flat direction that it will look in. Most ticks never ask. */
static inline vec3 ahead_of(const thought *t)
{
    return yaw_direction(t->yaw);
}

/* A restless bot swings at anyone who may be in reach, sure of its aim or not. */
static inline bool must_lash_out(const thought *t)
{
    const double hopeful_blocks = 0.5;
    return t->is_restless && t->engaged && t->seen.gap_blocks < REACH_BLOCKS + hopeful_blocks;
}

/* Whether it does a thing that it means to do with that chance, and does not fumble it. */
static inline bool pulls_off(mind *m, double chance)
{
    return random_chance(&m->random, chance * (1 - m->traits[TRAIT_FUMBLE_CHANCE]));
}

/* The same for a feat of timing, in which there are three things to fumble. */
static inline bool pulls_off_feat(mind *m)
{
    double sure = 1 - m->traits[TRAIT_FUMBLE_CHANCE];
    return random_chance(&m->random, sure * sure * sure);
}

/* A threshold of zero means never, whatever the bias. */
static inline double own_threshold(double percent, double bias)
{
    return percent > 0 ? lesser(percent + bias, 100) : 0;
}

/* Moves a finger toward a hotbar key. Returns whether that slot is selected, as of this tick. */
static inline bool reach_for(mind *m, thought *t, int slot, double ms)
{
    hand_state *h = &m->hand;
    h->swap_ticks = slot == t->slot ? 0 : 1 + (slot == h->reaching_for ? h->swap_ticks : 0);
    h->reaching_for = slot;
    if (slot != t->slot && h->swap_ticks * MS_PER_TICK > ms) {
        t->slot = slot;
        h->swap_ticks = 0;
    }
    return t->slot == slot;
}

/* Whole ticks for a time in milliseconds, rounded up or down at random so that the mean is exact.
 */
static inline int ticks_for(mind *m, double ms)
{
    return (int)(ms / MS_PER_TICK + random_unit(&m->random));
}
