/* What is always in a visitor's view: hearts, the XP bar, the sidebar, and where they are. */
#pragma once

#include "server/realm/visitor.h"

/* After each step. */
void hud_tick(visitor *v);

/* Has the words and the XP bar sent again, as after a respawn, a teleport or a reload. */
void hud_doubt(visitor *v);

/* The scene's adjust_readings hook. */
void hud_adjust_readings(void *game, const viewer *view, self_readings *readings);
