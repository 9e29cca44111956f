/* The games that can be played in a terminal. Each reads text commands when input is not one. */
#pragma once

#include "fray/fray.h"

typedef struct play_options {
    const fray_content *content;
    const fray_scenario *scenario; /* one fight, which is not saved; NULL for the whole game */
    uint64_t seed;                 /* of that fight, or of a new game */
    bool seed_given;               /* if not, it came from the clock */
    const char *player;            /* whose save to use */
    const char *record_path;       /* for the first fight's replay; may be NULL */
    bool start_over;               /* in place of the saved game */
} play_options;

/* Each returns when the player leaves or the input ends, and false only on an error. */
bool play_tactics(const play_options *options, fray_error *error);
bool play_duel(const play_options *options, fray_error *error);
