/* The `pvp` rule set as a game: a lobby, and from there series of rounds against bots or another
 * player, each in an arena of its own. Every rule of a fight is the engine's. */
#pragma once

#include <sys/queue.h>

#include "core/random.h"
#include "server/command.h"
#include "server/practice/grounds.h"
#include "server/practice/owner_kits.h"

typedef struct replay_options {
    bool enabled;
    int max_megabytes, max_days, max_at_once;
    const struct replay_narrator *narrator; /* may be NULL */
} replay_options;

typedef struct practice_options {
    grounds *grounds;
    round_settings defaults; /* until a player chooses their own */
    bool has_lobby;          /* without one, a player rests in their arena */
    int countdown_seconds;
    int challenge_seconds;    /* for which a challenge stands */
    int boxing_hits;          /* that end a round; 0 for no end */
    const node *boxing_score; /* markup in the place of the message; may be absent */
    owner_kit_list kits;
    replay_options replays;
} practice_options;

enum { MAX_PRACTICE_COMMANDS = 96 };

/* What all players share. */
typedef struct practice {
    practice_options options; /* it holds their grounds */
    server *host;
    int max_players;
    int compression_threshold;
    random_stream seeds;
    int64_t ticks;

    LIST_HEAD(, member) members;
    struct member *challengers; /* those with a challenge out, the latest first */
    struct lobby_room *rooms;
    LIST_HEAD(, bout) bouts;

    archive *recordings; /* NULL if none are kept */
    uint64_t last_replay_ticket;

    server_command commands[MAX_PRACTICE_COMMANDS + 1];
} practice;

/* Close it either way, after the server that runs it. */
bool practice_open(practice *hall, server *host, const practice_options *options,
                   const server_settings *settings, uint64_t seed, fray_error *error);
void practice_close(practice *hall);

server_game practice_game(practice *hall);
