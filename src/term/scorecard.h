/* What one fighter has done so far, counted from events. */
#pragma once

#include <stdbool.h>

#include "fray/fray.h"

/* Once this many different techniques are listed, others go uncounted. */
enum { SCORECARD_TECHNIQUES = 32 };

typedef struct technique_tally {
    const char *name;
    int uses;
} technique_tally;

typedef struct scorecard {
    int swings;
    int hits;
    int misses;
    double damage_dealt;
    int technique_count;
    technique_tally techniques[SCORECARD_TECHNIQUES]; /* in order of first use */
} scorecard;

/* Counts an event whose source is the card's fighter. Returns true if it is a miss or a technique
 * that the card has counted before. */
bool scorecard_count(scorecard *card, const fray_event *event);
