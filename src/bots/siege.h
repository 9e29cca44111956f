/* What a bot does when no walk leads to its opponent: dig, build, drop down or throw a pearl. */
#pragma once

#include "bots/mind.h"

/* Once a tick: notes whether walking is getting it anywhere. */
void watch_progress(mind *m, const thought *t);

/* These four return whether they have this tick. */

/* Gets at an opponent who has been out of reach for a while, by whatever the kit allows. */
bool lay_siege(mind *m, thought *t);

/* Stops for a moment, when it and its opponent have been running round each other. */
bool lie_in_wait(mind *m, thought *t);

/* Throws a pearl to land beside the opponent, if some throw would. */
bool pearl_to_foe(mind *m, thought *t);

/* Cuts through a web that it is caught in, while there is nobody in reach to hit. */
bool cut_free(mind *m, thought *t);

/* Whether walking has been getting it nowhere. */
bool is_thwarted(const mind *m);
