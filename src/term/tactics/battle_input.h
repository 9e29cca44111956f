/* Playing a battle on the screen. */
#pragma once

#include "term/tactics/screen.h"
#include "term/tactics/session.h"

/* Returns when the battle is over and the player has seen that, or is leaving. */
void battle_play_on_screen(screen *s, game_session *game);
