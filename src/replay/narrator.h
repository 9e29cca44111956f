/* Where a replay's log comes from. The words belong to the terminal, which lies above this folder,
 * so it hands them down. It writes lines, which may be coloured as for a terminal. */
#pragma once

#include "fray/fray.h"

#include <stdio.h>

typedef struct replay_ending {
    bool decided;       /* false for a fight that was left unfinished */
    const char *winner; /* a team's name, or NULL */
} replay_ending;

typedef struct replay_narrator {
    /* Introduces the fighters. Returns what the others take, or NULL if memory runs out. */
    void *(*begin)(FILE *out, const fray_match *match, uint64_t seed);
    void (*step)(void *telling);
    void (*conclude)(void *telling, const char *winner);
    void (*release)(void *telling);
} replay_narrator;
