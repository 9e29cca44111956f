/* A controller that plays as a person would, with the keys that trigger abilities. It goes straight
 * at the nearest enemy, and finds no way round walls. */
#pragma once

#include "mmo/layer.h"

/* Flat, and outside the hash. */
typedef struct champion {
    random_stream random;
    mmo_player_style style;
    fighter_id target;
    int next_look_tick, next_act_tick;
    int dash_taps_left; /* the ticks of down, up and down that are still to come */
} champion;

champion champion_wake(const mmo_player_style *style, random_stream random);

/* Queues this tick's commands. */
void champion_decide(champion *mind, const world *w, const fighter *self);
