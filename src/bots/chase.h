/* What a bot does about someone who keeps running: it works out their course, and cuts it off. */
#pragma once

#include "bots/mind.h"

enum {
    TRUCE_TICKS = 40, /* without a swing, or they are fighting on the move */
    RUNNER_AFTER_TICKS = 20,
    LEFT_BEHIND_TICKS = 50, /* a pearl thrown sooner often lands where they have turned from */
};

/* The slow half of the next, for one who has not swung lately. */
void watch_course(mind *m, const observation *o);

/* Once a tick: notes whether they are running, and how their course bends. */
static inline void watch_runner(mind *m, const observation *o)
{
    if (o->foe->ticks_since_swing < TRUCE_TICKS)
        m->chase.fleeing_ticks = 0;
    else
        watch_course(m, o);
}

/* Whether they have fled for a while, and have not stopped or struck since. */
static inline bool faces_a_runner(const mind *m)
{
    return m->chase.fleeing_ticks > RUNNER_AFTER_TICKS;
}

/* Whether no run of its own would meet them soon, and they show no sign of turning. */
static inline bool is_left_behind(const mind *m)
{
    const double straight_degrees = 0.15;
    return m->chase.fleeing_ticks > LEFT_BEHIND_TICKS && m->chase.is_outrun &&
           fabs(m->chase.bend_degrees) < straight_degrees;
}

/* Where a runner will be some ticks from now. */
vec3 runner_position_in(const mind *m, const observation *o, int ticks);

/* Makes for the first place where it can meet a runner. Returns whether it has this tick. */
bool head_off(mind *m, thought *t);
