/* Between the fights of the ladder: prizes, gear and skills. */
#pragma once

#include "campaign/duel/challenge.h"
#include "term/duel/console.h"
#include "term/duel/narration.h"

typedef struct duel_camp {
    duel_console *console;
    duel_ladder *ladder;
    duel_voice voice;
    duel_challenge next;             /* as things stand, to look at */
    const duel_narrator *last_fight; /* for `why`; NULL if there has been none */
    bool leaving;
} duel_camp;

/* Brings `next` up to date with the ladder. */
bool duel_camp_refresh(duel_camp *camp, fray_error *error);

/* Says what there is to do: take a prize, or go on. An announcement first tells of the next rung.
 */
void duel_camp_prompt(const duel_camp *camp);
void duel_camp_announce(const duel_camp *camp);

/* Reads and answers one line. Returns whether the ladder has changed. */
bool duel_camp_turn(duel_camp *camp);
