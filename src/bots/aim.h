/* The hand on the mouse: it turns at a limited rate, eases onto its mark, and drifts. */
#pragma once

#include "bots/mind.h"

/* Sets the thought's yaw and pitch. */
void aim(mind *m, thought *t);

/* How far away, and at what point, the bot believes that its crosshair meets the opponent, knowing
 * nothing of its own drift. INFINITY if it is off them. */
double believed_reach(const mind *m, const thought *t, vec3 *point);
