/* Shows an action's events one after another. The rules have already played them all. */
#pragma once

#include "server/tactics/tabletop.h"

/* Before the action, whose events the campaign's log will then hold. */
void playback_begin(tabletop *t, action coming);

/* False once all of it has been shown. */
bool playback_tick(tabletop *t);
