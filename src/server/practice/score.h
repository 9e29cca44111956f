/* The count of hits, in a mode that keeps one. */
#pragma once

#include "server/practice/bout.h"

/* After each step of a fight: keeps the count above the hotbar. */
void score_show(bout *b);

/* The seat that leads with enough hits to end the round, or FRAY_NOBODY. */
int score_winner(const bout *b);
