/* The hand on the mouse: it turns at a limited rate, eases onto its mark, and drifts. */
#pragma once

#include "bots/mind.h"

/* Sets the thought's yaw and pitch, and whether the bot believes that it is on target. */
void aim(mind *m, thought *t);
