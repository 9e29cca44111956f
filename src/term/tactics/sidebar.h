/* Beside the board: the hero, everyone else, what Enter would do, and a hint. */
#pragma once

#include "term/tactics/battle_view.h"

void sidebar_draw(const battle_screen *bs, rect area);
