/* Boxers who click in every tick and react to the fight, which no script can. They see it with no
 * delay and never miss. The tests play a few rounds against them, and bench/boxing.c many. */
#pragma once

#include "fray/fray.h"

typedef struct clicker {
    bool runs_in;
    bool jumps;     /* whatever stops them */
    bool aims_near; /* at the nearest point of the bot's box, and not at its middle */
} clicker;

/* Queues one tick's commands for the second seat, against the first. */
void queue_clicker(fray_match *match, clicker habits);

typedef struct boxing_score {
    int bot_wins;
    int bot_hits, clicker_hits;  /* in all the rounds */
    double longest_reach_blocks; /* of the bot's hits */
} boxing_score;

/* A HARD bot boxes one round with each seed from 1 to `rounds`. Aborts if the arena is unknown. */
boxing_score box_with_clicker(const fray_content *content, const char *arena_name, clicker habits,
                              int rounds);
