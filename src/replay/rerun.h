/* A game played from a replay's header and commands, which gives the replay's other lines. Writing
 * a replay and verifying one both run this, so the two cannot drift apart. */
#pragma once

#include "replay/narrator.h"

#include <jansson.h>

typedef struct rerun rerun;

/* What a header stands for, compiled. Both must outlive the rerun. */
typedef struct rerun_origin {
    const fray_content *content;
    const fray_scenario *scenario; /* NULL for a campaign's battle */
} rerun_origin;

/* `narrator` may be NULL. */
rerun *rerun_begin(const json_t *header, rerun_origin origin, const replay_narrator *narrator,
                   fray_error *error);
void rerun_free(rerun *r);

/* Gives a command, which the next line will hold. Fails on one that makes no sense. */
bool rerun_obey(rerun *r, json_t *order, fray_error *error);

/* Returns false, and does nothing, if the game is over or waits for a person. */
bool rerun_step(rerun *r);

/* How a match that is only watched has come out. */
replay_ending rerun_own_ending(const rerun *r);

void rerun_end(rerun *r, replay_ending ending);

/* Gives the game a recorded line's commands, and moves it on as the line did. */
bool rerun_follow(rerun *r, const json_t *line, fray_error *error);

/* The line for the opening, the latest step or the end. NULL if memory has run out. */
json_t *rerun_take_line(rerun *r);

uint64_t rerun_hash(const rerun *r);
int rerun_ticks(const rerun *r);
