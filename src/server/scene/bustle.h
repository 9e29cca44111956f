/* What a fighter is seen and heard to do between events: its steps, its chewing and its digging. */
#pragma once

#include "server/scene/figures.h"

/* After each step, for one who is alive. It adds to the scene's news. */
void bustle_show(scene *s, figure *seen, const fighter *f);
