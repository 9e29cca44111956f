/* The camp, on the screen. */
#pragma once

#include "term/tactics/screen.h"
#include "term/tactics/session.h"

/* Returns when the hero has marched, or the player is leaving. */
void camp_play_on_screen(screen *s, game_session *game);
