/* Many short fights between two bots, for tests of habits that show only in the long run. */
#pragma once

#include "support/bout.h"

/* Each argument is a fighter's `bot`: "hard", or "{difficulty: hard, movement: {...}}". */
static inline bout *sparring(const char *mode, const char *a, const char *b)
{
    return fight_of("mode: %s\nfighters: [{name: a, bot: %s}, {name: b, bot: %s}]", mode, a, b);
}

/* Keeps the events of all the fights. */
static inline bout *after_fights(bout *b, int fights)
{
    for (int seed = 0; seed < fights; seed++) {
        fray_match_reset(b->match, (uint64_t)seed);
        play_ticks(b, 6000);
    }
    return b;
}

static inline int wins_of_a(bout *b, int fights)
{
    int wins = 0;
    for (int seed = 0; seed < fights; seed++) {
        fray_match_reset(b->match, (uint64_t)seed);
        while (fray_match_step(b->match))
            continue;
        wins += fray_match_result(b->match).winner == 0;
    }
    return wins;
}

static inline int uses_by_a(const bout *b, const char *technique)
{
    return COUNT_EVENTS(b, FRAY_EVENT_TECHNIQUE, .source = "a", .label = technique);
}

typedef struct swing_figures {
    int swings;
    int landed;
    int weak;
    int kinds_landed[FRAY_SWING_SWEEP + 1];
    double total_reach;
    double longest_reach;
} swing_figures;

static inline swing_figures swings_of_a(const bout *b)
{
    swing_figures sum = {0};
    for (const fray_event *event = b->events; event < b->events + b->event_count; event++) {
        if (event->type != FRAY_EVENT_SWING || event->source != 0)
            continue;
        bool landed = event->swing.outcome == FRAY_SWING_LANDED;
        sum.swings++;
        sum.landed += landed;
        sum.weak += event->swing.kind == FRAY_SWING_WEAK;
        sum.kinds_landed[event->swing.kind] += landed;
        sum.total_reach += landed ? event->swing.distance_blocks : 0;
        sum.longest_reach = greater(sum.longest_reach, event->swing.distance_blocks);
    }
    return sum;
}
