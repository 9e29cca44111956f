/* The threads of one process, which play a batch's fights between them. */
#pragma once

#include "lab/run/batch.h"

typedef struct crew crew;

/* Returns NULL if memory runs out. */
crew *crew_new(const batch_plan *plan, const batch_arm *arms, int arm_count);
void crew_free(crew *c);

/* Called on the caller's thread with the first fight not yet begun. Returns false to stop. */
typedef bool crew_watcher(void *context, uint64_t reached);

/* Plays fights `from` up to `to` of every arm, or the first of them if `watch` says to stop.
 * Returns the index at which it ended. */
uint64_t crew_play(crew *c, uint64_t from, uint64_t to, crew_watcher *watch, void *context);

/* Moves what every thread has gathered for one arm into `sum`. Returns false if memory has run out,
 * now or earlier. */
bool crew_hand_in(crew *c, int arm, fight_tally *sum);
