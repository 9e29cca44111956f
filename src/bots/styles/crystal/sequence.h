/* The rehearsed sequence: IDLE, PREP, ARM, POP, DTAP, RESET. An anchor goes through the same
 * states: it is laid, charged and set off. */
#pragma once

#include "bots/handling.h"

/* Runs one tick of it. Returns false if it leaves the tick to the sword. */
bool run_sequence(mind *m, thought *t);

void enter_phase(crystal_memory *c, crystal_phase phase);

/* Sets a crystal off once its own share is bearable: from behind the shield and a step back, if
 * that share is a large one. `ticks` is how long it has been at it. */
attempt pop_crystal(mind *m, thought *t, const entity *crystal, int ticks, bool is_own);
