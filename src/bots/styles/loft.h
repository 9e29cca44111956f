/* For a boxer who can never get in first against one who runs in clicking. The flight from a weak
 * hit ends as its invulnerability does, but that from a sprinting hit lasts a tick longer. In that
 * tick they are open and still 0.3 up, so against a crouch their reach is the shorter by 0.03. */
#pragma once

#include "bots/mind.h"

/* One who aims at its middle seldom goes this long without a hit that they cannot answer. */
static inline bool is_flurry_futile(const boxing_memory *b)
{
    const int fair_trial_hits = 30;
    return !b->has_got_in_first && b->hits_taken_in_lane >= fair_trial_hits;
}

/* Holds its click, so that its answer to their hit is a sprinting one. */
void save_up_for_a_loft(const mind *m, thought *t);

/* From that hit until their window opens. Returns whether it has taken the head and the feet. */
bool meet_them_coming_down(mind *m, thought *t);
