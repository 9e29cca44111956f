/* One future, played by the real rules on a copy. No die is rolled in it: luck always fails, and
 * the hero takes the share of each blow that would land on average, so no errand wins by a fluke.
 */
#pragma once

#include "tactics/hero/scales.h"

/* An errand, and how the rest of the turn is played. */
typedef struct gambit {
    errand task;
    bool rooted;
} gambit;

#define WORTHLESS (INT64_MIN / 2)

/* `picks` decides where things land at random. Each gives WORTHLESS if the errand is refused. */

/* The worth of the position just after the errand, with any fuse burnt down. */
worth playout_glance(const outlook *o, const scales *s, random_stream picks, const errand *task);

/* The worth after greedy play has finished the turn and so many rounds. */
worth playout_rounds(const outlook *o, const scales *s, random_stream picks, const gambit *opening,
                     int rounds);
