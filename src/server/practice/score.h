/* The scores: of rounds, at the side of the screen, and of hits, in a mode that counts them. */
#pragma once

#include "server/practice/bout.h"

/* A warm-up has none. */
void score_show_series(const bout *b, member *m);
void score_show_series_to_all(const bout *b);

/* After each step of a fight: keeps the count above the hotbar. */
void score_show_hits(bout *b);

int score_hits(const bout *b, int team);

/* The team that leads with enough hits to end the round, or FRAY_NOBODY. */
int score_winner(const bout *b);
