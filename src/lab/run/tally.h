/* All that is kept of many fights of one scenario. Tallies add up to the same bits in any order,
 * since each part is a sum of integers or a choice whose ties go to the earlier fight. */
#pragma once

#include "content/scenario.h"
#include "lab/run/deeds.h"
#include "lab/run/lengths.h"

enum {
    MAX_TEAMS = MAX_FIGHTERS,
    SAMPLE_FIGHTS = 128,
    FULL_MARGIN = 1000000,
};

typedef struct fight_note {
    uint64_t index;
    int ticks;
    int winner; /* a team, or FRAY_NOBODY */
    /* Out of FULL_MARGIN: the share of its health that the winner kept or, where hits are scored,
     * its lead as a share of its hits. */
    int margin;
    bool played;
} fight_note;

/* The part that holds no pointers. */
typedef struct tally_counts {
    uint64_t fights, ticks, draws;
    uint64_t wins[MAX_TEAMS];
    uint64_t gained, lost; /* wins, against those of another scenario on the same seeds */
    length_histogram lengths;
    fight_note closest;
    fight_note widest[MAX_TEAMS];     /* each team's win by the greatest margin */
    fight_note sample[SAMPLE_FIGHTS]; /* the first fights */
} tally_counts;

/* Zero it to start, and free its deeds. */
typedef struct fight_tally {
    tally_counts counts;
    deed_book deeds;
} fight_tally;

void tally_count_fight(tally_counts *counts, fight_note fight);
void tally_add_counts(tally_counts *sum, const tally_counts *more);

/* Adds `from` to `sum`, and empties it. Returns false if memory runs out. */
bool tally_move(fight_tally *sum, fight_tally *from);

/* The team with most wins; the first, if several have as many. */
int tally_favourite(const tally_counts *counts);

/* One of the sample that ended in the commonest way, with about the usual length and margin. */
fight_note tally_typical(const tally_counts *counts);

/* The widest win of the team that won least often, if any but the favourite won at all. */
fight_note tally_upset(const tally_counts *counts);
