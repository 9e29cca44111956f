/* The openings that the look-ahead tries. */
#pragma once

#include "tactics/hero/playout.h"

typedef struct candidate {
    gambit opening;
    worth score;
} candidate;

enum { MAX_CANDIDATES = 192 };

typedef struct candidates {
    int count;
    candidate all[MAX_CANDIDATES];
} candidates;

/* What the lists are drawn up from. */
typedef struct council {
    const outlook *o;
    const scales *s;
    random_stream picks;
} council;

/* Each adds to the list, as far as there is room. */

/* The blows that look best at a glance, and the smashing of anything that summons or harms. */
void gambits_of_blows(const council *c, candidates *list);

/* Going to each tile in reach and staying there. */
void gambits_of_walks(const council *c, candidates *list);

/* The best one or two ways to use each of these items. */
void gambits_of_items(const council *c, slot_set slots, candidates *list);

/* Puts the best first. Equals keep their order. */
void candidates_sort(candidates *list, int from);
