/* What each style remembers between ticks. All zeros is a fresh start, and every `_left` is a
 * number of ticks that runs down to zero. */
#pragma once

#include "realtime/terrain.h"

typedef struct pot_memory {
    int wanted_ticks;       /* for which a pot has been called for */
    int opening_left;       /* that its last hit has made */
    int second_left;        /* until the second of a double pot */
    int splash_left;        /* until the last pot thrown has landed, and the bar is read again */
    int double_splash_left; /* in which a second heal makes a double pot */
    int heals_of_double;
} pot_memory;

typedef enum uhc_trick { TRICK_NONE, TRICK_WEB, TRICK_LAVA, TRICK_WATER, TRICK_SCOOP } uhc_trick;

typedef struct uhc_memory {
    uhc_trick trick;
    int trick_ticks;
    int web_rest_left, lava_rest_left;
    int burning_ticks;
    cell web_at, water_at;
    int web_left, lava_left, water_left; /* in which each may yet have its effect */
} uhc_memory;

typedef enum mace_phase {
    MACE_GROUNDED,
    MACE_PLANTING,
    MACE_JUMPING,  /* for a charge that bursts under feet already in the air */
    MACE_CATCHING, /* the pearl is up, and the charge is to follow it */
    MACE_WAITING,  /* for the lift */
    MACE_FLYING,
} mace_phase;

typedef struct mace_memory {
    mace_phase phase;
    int phase_ticks;
    int pause_ticks;
    int jump_lead_ticks; /* 0 for no jump */
    bool by_pearl;
    bool swaps_late;  /* from the axe to the mace, in the very tick of the smash */
    bool breaks_fall; /* with a charge, should it miss */
    bool blown_up;    /* by its own charge, and yet to rise far enough to call it a launch */
    double launch_y;
    int rest_left, pearl_rest_left;
    int cramped_left; /* a wall has stopped it from stepping back */
    struct flight {
        int ticks;
        double end_y, next_y, next_speed;
    } flight;
    bool has_missed; /* with its last swing */
} mace_memory;

typedef enum crystal_phase {
    CRYSTAL_IDLE,
    CRYSTAL_PREP,
    CRYSTAL_ARM,
    CRYSTAL_POP,
    CRYSTAL_DTAP,
    CRYSTAL_RESET,
} crystal_phase;

/* Where a blast is to be made: a crystal's base, or an anchor. */
typedef struct spot {
    cell at;
    bool anchor;
} spot;

/* A single block of obsidian that is laid outside the sequence. */
typedef enum errand { ERRAND_NONE, ERRAND_PEDESTAL, ERRAND_BLOCK_OFF, ERRAND_TRAP } errand;

typedef struct crystal_memory {
    crystal_phase phase;
    int phase_ticks;
    int breath_ticks;
    spot spot;
    bool is_second_tap;
    int search_left;
    int fruitless_ticks; /* since it last hurt them */
    spot shunned;        /* where the last sequence came to nothing */
    int shunned_left;
    int sword_first_left; /* in which it waits for a hit to lift them, rather than build */

    int window_left; /* of the opponent's invulnerability, as far as its own blows tell */
    bool window_stops_blasts;
    int lift_left; /* in which a crystal is the follow-up of a lifting hit */
    vec3 lifted_to;
    vec3 foe_was_at; /* its guess, as it swung */
    int double_tap_left;

    errand errand;
    cell errand_at;
    int errand_left;
    int trap_rest_left;
    int undermined_left; /* in which a second blast from below is one too many */

    int totem_delay_left;
    bool retotems; /* in this tick */

    int answering; /* the id of the opponent's crystal that it has turned to, or 0 */
    int answer_ticks;
    int given_up_on; /* the id of one that it leaves alone */
} crystal_memory;

/* A boxer's feel for the edge of the opponent's reach. */
typedef struct edge_memory {
    vec3 post;            /* where they stand, or will be back */
    double room_blocks;   /* outside their reach, in this tick */
    double inched_blocks; /* nearer than it first dared to stand */
    int planted_ticks;    /* for which they have stood still */
    int misses;           /* in a row */
    int barren_ticks;     /* spent there since it last landed a hit */
    int losses;           /* hits that it has taken there, less those that it has landed */
    int rest_left;
    bool was_settled;   /* at that post */
    bool was_stung;     /* they have hit it at the edge */
    bool they_aim_near; /* at its nearest point, and not its middle */
    bool they_jump;     /* so a step will not stop them */
    bool goes_right;    /* round them */
    bool is_trying;     /* in this tick */
    bool is_feeling;    /* and is as near as it means to be */
} edge_memory;

typedef struct boxing_memory {
    fighter_id opponent;    /* whom all but its own clicks are about */
    int window_left;        /* of the invulnerability from its last hit. It runs on below zero */
    int spam_ticks;         /* for which the opponent has clicked without a pause */
    int wheeling;           /* away from a wall: 1 is left, -1 right */
    int hits_taken_in_lane; /* from one who runs in, with room at its back */
    bool has_got_in_first;  /* with a hit that was neither an answer nor a trade */
    bool has_lofted;        /* its last swing was a sprinting hit */
    bool owes_a_hit;        /* they have scored since it last did */
    uint32_t recent_clicks; /* a bit for each tick, the latest lowest */
    edge_memory edge;
} boxing_memory;

typedef struct style_memory {
    pot_memory pot;
    uhc_memory uhc;
    mace_memory mace;
    crystal_memory crystal;
    boxing_memory boxing;
} style_memory;
