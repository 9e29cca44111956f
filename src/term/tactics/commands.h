/* Playing by text commands, when input or output is not a terminal. */
#pragma once

#include "term/tactics/session.h"

/* Reads standard input until it ends, the player quits or a file's battle is over. */
void commands_play(game_session *game);
