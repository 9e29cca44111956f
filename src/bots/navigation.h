/* Whether a bot can go straight at its opponent, and where to head if it cannot. */
#pragma once

#include "bots/perception.h"
#include "bots/route.h"

typedef struct navigator {
    double ground_y; /* where the bot last stood */
    bool direct;
    int ticks_to_recheck;
    int ticks_to_search; /* a search that found no way is not repeated at once */
    int failed_searches; /* in a row */
    bool is_far_round;   /* only a thorough search found the way that it is on */
    int next;            /* the waypoint that it is heading for */
    vec3 searched_goal;
    vec3 progress_mark; /* where it was at the last check, to notice being stuck */
    int stuck_checks;
    route route;
} navigator;

typedef enum course_kind {
    COURSE_DIRECT, /* nothing is in the way */
    COURSE_DETOUR, /* head for `point` */
    COURSE_NONE,   /* no way leads nearer */
} course_kind;

typedef struct course {
    course_kind kind;
    vec3 point;
    bool by_leap; /* there is a gap to jump on the way to it */
} course;

void navigate(navigator *nav, const observation *o, course *out);

/* Blocks have been laid or broken, so the route is found again. */
void forget_route(navigator *nav);
