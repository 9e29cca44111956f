/* Shows an action and what followed it, a beat at a time, and writes it in the log. */
#pragma once

#include "term/tactics/battle_view.h"

/* Any key skips the rest. */
void playback_show(battle_screen *bs);

void playback_log(battle_screen *bs, tone voice, const char *text);
