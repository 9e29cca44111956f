/* Tactics as a game of the server: each player has the terminal's campaign, on an island of their
 * own. */
#pragma once

#include "server/server.h"

#define DECOR_FILE "tactics.yml"

typedef struct tactics_game tactics_game;

/* Writes tactics.yml in the server's folder, unless it is there. `content` must outlive the game,
 * and the game its server. */
tactics_game *tactics_game_open(server *host, const fray_content *content, uint64_t seed,
                                fray_error *error);

/* Accepts NULL. */
void tactics_game_close(tactics_game *game);

server_game tactics_game_entry(tactics_game *game);

bool tactics_check_decor(const char *path, fray_error *error);
