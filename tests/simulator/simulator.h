/* Drives a whole server, with all its games and a real store, on a simulated clock. Its clients
 * play at random over poor lines, stall, drop, and log in over each other; its store lags; and it
 * is reloaded and restarted. All follows from the seed. */
#pragma once

#include <stdio.h>

#include "fray/fray.h"

enum { SIMULATED_GAMES = 3 };

typedef struct simulation_report {
    char broken[256]; /* the first invariant that failed, with its tick; or empty */
    uint64_t digest;  /* of what the clients heard */
    long logins, drops, restarts;
    long profiles_compared, xp_gains;
    long player_ticks[SIMULATED_GAMES];
} simulation_report;

/* `content` is from arena_content_load, and `log`, for the server's, may be NULL. */
simulation_report simulate(const fray_content *content, uint64_t seed, int ticks, FILE *log);
