/* One tick as the coach sees it, and what the files that watch each side of a fight share. */
#pragma once

#include "coach/notebook.h"
#include "realtime/world.h"

typedef struct watch {
    notebook *notes;
    const world *world;
    const fighter *self;
    int tick;
} watch;

bool watch_is_opponent(const watch *w, int seat);

/* From the eye to the nearest living opponent's box; infinite if there is none. */
double watch_gap_blocks(const watch *w);

/* The next of the effects of the swing, splash or blast that `event` is or follows; or NULL. */
const fray_event *watch_next_effect(const watch *w, const fray_event *event);

typedef struct lapse {
    double value;
    double cost_hits, cost_health;
} lapse;

/* One chance to show the habit, in which it showed if `lapsed`. */
void note_chance(notebook *notes, coach_habit habit, bool lapsed, lapse what);

/* Only the weightiest few of a kind are kept, and of equals the earliest. */
void note_moment(notebook *notes, coach_moment_kind kind, weighed_moment moment);

static inline void tally_add(tally *t, double value)
{
    t->count++;
    t->sum += value;
}

/* Each `_notice` is given every event, and each `_follow` is called once after them. */
void melee_notice(const watch *w, const fray_event *event);
void melee_follow(const watch *w);

/* Ends the combos that are under way. */
void melee_close(notebook *notes);

void supplies_begin(const watch *w);
void supplies_notice(const watch *w, const fray_event *event);
void supplies_follow(const watch *w);

void weapons_begin(const watch *w);
void weapons_notice(const watch *w, const fray_event *event);
void weapons_follow(const watch *w);
