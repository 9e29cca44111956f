/* Keeps all that the client shows in line with the game. */
#pragma once

#include "server/tactics/tabletop.h"

/* Builds the island, the board and its pieces anew, for the battle that is on or for the camp. */
void view_set_scene(tabletop *t);

/* Catches up with the campaign, the hotbar and the player's look. Not during a playback. */
void view_refresh(tabletop *t);

/* Sends whatever differs from the shown battle. */
void view_follow(tabletop *t);
