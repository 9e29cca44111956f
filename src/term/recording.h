/* The replays of one sitting at a game: a file for each fight. */
#pragma once

#include "replay/played.h"

#include <limits.h>

typedef struct recording {
    const char *first_path; /* NULL to record nothing */
    recorder *current;      /* NULL between fights */
    char path[PATH_MAX];    /* of the latest */
    int count;
    int number; /* in the latest path */
} recording;

/* Where the next fight goes: the path that was asked for, and then for "a.replay" the first free
 * one of "a-2.replay", "a-3.replay"... NULL if nothing is being recorded. */
const char *recording_next_path(recording *r);

/* Ends the current replay, if there is one. `hash` is the game's own. `error` may be NULL. */
bool recording_end_fight(recording *r, uint64_t hash, replay_ending ending, fray_error *error);

/* Says where the replays are, if there are any. */
void recording_report(const recording *r);
