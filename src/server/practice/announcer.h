/* What all who are in a bout read and hear as it goes on. */
#pragma once

#include "server/practice/bout.h"

typedef struct round_verdict {
    int winner; /* a team, or FRAY_NOBODY */
    enum { BY_DEATH, BY_HITS, BY_FORFEIT } by;
} round_verdict;

void announce_count(bout *b, int seconds);
void announce_fight(bout *b);
void announce_round(bout *b, round_verdict verdict);
void announce_series(bout *b, int winner);
void announce_forfeit(bout *b, int winner);

/* To those who were watching one who has now left. */
void announce_closing(bout *b, const member *leaver);

/* Their death screen. */
void announce_death(const bout *b, member *m);
