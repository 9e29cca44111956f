/* The `pvp` rule set as a game: each player gets an arena of their own, and a bot on request.
 *
 * This folder only translates, from packets to commands and from events and state to packets.
 * Every rule is the engine's. */
#pragma once

#include "bots/tuning.h"
#include "core/random.h"
#include "server/game.h"
#include "wire/chunk.h"

enum { PRACTICE_SEATS = 2, MAX_SCORE_BYTES = 256 };

typedef struct practice_options {
    const fray_scenario *scenario; /* from pvp_host_scenario, with PRACTICE_SEATS */
    const bot_mode *mode;          /* this and the next hold until a player chooses their own */
    difficulty level;
    int boxing_hits;          /* that end a round; 0 for no end */
    const char *boxing_score; /* at most MAX_SCORE_BYTES, with %player_hits% and %bot_hits% */
} practice_options;

/* What all players share. */
typedef struct practice {
    practice_options options;
    int max_players;
    random_stream seeds;
    wire_profile bot_identity;
    wire_terrain stage;
    packet_stream chunks; /* framed and compressed once */
} practice;

/* False when out of memory. Close it either way, after the server that runs it. */
bool practice_open(practice *hall, practice_options options, const server_settings *settings,
                   uint64_t seed);
void practice_close(practice *hall);

server_game practice_game(practice *hall);
