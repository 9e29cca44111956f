/* The look-ahead: tries openings on copies of the battle, plays each out, and takes the best. */
#pragma once

#include "tactics/hero/errand.h"

/* What it has found out in this turn. It starts each turn as all zeros. */
typedef struct planner_notes {
    bool has_tried_items;
    tile tried_from;
    slot_set promising;
} planner_notes;

/* Sets `o->rooted` if the hero is to stay where the errand takes it. */
errand planner_choose(outlook *o, planner_notes *notes, random_stream *dice);
